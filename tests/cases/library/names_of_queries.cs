// What programs show when they print a query or an enumerator in place of its elements, or list a type's interfaces.
int[] array = [3, 1, 2];
IEnumerable<int>[] sources =
[
    array, array.ToList(), array.AsReadOnly(), array.ToHashSet(), Enumerable.Range(0, 3), Enumerable.Repeat(0, 3),
    array.Where(x => true), array.Select(x => x), array.Where(x => true).Select(x => x), array.Skip(1), array.OrderBy(x => x),
    array.Concat(array), array.Append(1),
];
foreach (IEnumerable<int> source in sources)
{
    object[] queries = [source.Where(x => true), source.Select(x => ""), source.Take(2), source.Concat(array), source.Prepend(1)];
    Console.WriteLine(string.Join(' ', queries).Replace("System.Linq.Enumerable", "").Replace("System.", ""));
}
object[] others =
[
    "ab".Reverse(), array.Distinct(), array.Union(array), array.SelectMany(x => ""), array.DefaultIfEmpty(), "".DefaultIfEmpty(),
    array.OrderBy(x => "").ThenBy(x => 1L), array.GroupBy(x => ""), array.GroupBy(x => "", x => 1L), array.GroupBy(x => "").First(),
    array.ToLookup(x => ""), array.GetEnumerator(), sources[0].GetEnumerator(),
];
Console.WriteLine(string.Join('\n', others));
foreach (Type type in new[] { typeof(Derived), typeof(IOuter), typeof(string), typeof(List<int>), typeof(Queue<int>) })
    Console.WriteLine(string.Join(' ', type.GetInterfaces().Select(each => each.Name)));

interface IFirst;
interface ISecond;
interface IBoth : ISecond, IFirst;
interface IOther;
interface IOuter : IBoth, IOther;
class Base : IOther, IFirst;
class Derived : Base, IOuter;
