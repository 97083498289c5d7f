// Bulk paths of lists, sets and LINQ must do as the plain ones do for subclasses, failures and equal elements.
using System.Collections.Immutable;
void T(string n, Func<object> f) { try { var o = f(); Console.WriteLine(n + ": " + (o is System.Collections.IEnumerable e ? string.Join(",", e.Cast<object>()) : o)); } catch (Exception x) { Console.WriteLine(n + ": " + x.GetType().Name); } }
var log = new List<string>();
IEnumerable<int> Source(string n, bool fails) { try { yield return 1; } finally { log.Add(n); if (fails) throw new FormatException(); } }
T("zip", () => { try { Source("left", false).Zip(Source("right", true)).First(); } catch (FormatException) { } return log; });
T("subclass sum", () => new Odd { 1, 2, 3, 4 }.Sum());
T("subclass set", () => new HashSet<int>(new Odd { 1, 2, 3, 4 }));
T("subclass edited", () => { var p = new Plain { 1, 2, 3 }; return p.Any(x => { p.Remove(1); return false; }); });
T("failed AddRange", () => { var l = new List<int> { 7 }; try { l.AddRange(new Bad().Skip(1)); } catch (FormatException) { } return l; });
T("empty AddRange", () => { var l = new List<int> { 1, 2 }; foreach (int x in l) l.AddRange(new[] { 1 }.Skip(3)); return l; });
T("capacity", () => { var l = new List<int>(); l.AddRange(Enumerable.Range(0, 2)); return l.Capacity; });
var words = Enumerable.Range(0, 40).Select(i => i < 20 ? "k" + (char)('a' + i % 7) : "K" + (char)('A' + i % 7)).ToArray();
T("builder union", () => { var b = ImmutableSortedSet.CreateBuilder<string>(StringComparer.OrdinalIgnoreCase); b.UnionWith(words); return b; });
T("intersect", () => { var s = new SortedSet<string>(StringComparer.OrdinalIgnoreCase) { "Ka", "kB", "z" }; s.IntersectWith(words); return s; });
T("min", () => { int n = 0; new object[] { 1.0, double.NaN, 2.0 }.Select(x => { n++; return x; }).Min(); return n; });
class Odd : List<int>, IEnumerable<int> { IEnumerator<int> IEnumerable<int>.GetEnumerator() { for (int i = 0; i < Count; i++) if (this[i] % 2 == 1) yield return this[i]; } }
class Plain : List<int> { }
class Bad() : System.Collections.ObjectModel.Collection<int>(new List<int> { 1, 2, 3, 4 }), IList<int> { int IList<int>.this[int i] { get => i == 2 ? throw new FormatException() : i; set { } } }
