// The immutable, frozen, concurrent, ordered and observable collections, BitArray and Complex.
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;
using System.Collections.ObjectModel;
using System.Numerics;

var list = ImmutableList.Create(3, 1, 2);
Show(list.Add(9).Insert(0, 7).RemoveAt(2).SetItem(1, 8).Sort().Concat(list));
var grown = Enumerable.Range(0, 2000).Aggregate(ImmutableList<int>.Empty, (all, n) => all.Insert(n / 2, n));
Show(Enumerable.Range(0, 1990).Aggregate(grown, (all, n) => all.RemoveAt(n * 7 % all.Count)));
ImmutableArray<int> array = [4, 5];
Show(array.Add(6).RemoveAt(0).Concat(array));
Show(ImmutableHashSet.Create(30, -2, 7).Add(7).Union([1]).Remove(30).SymmetricExcept([1, 5]));
Show(ImmutableSortedSet.Create("b", "c", "a").Except(["c"]).Reverse());
var squares = Enumerable.Range(1, 3).ToImmutableDictionary(n => 10 - n, n => n * n);
Show(squares.SetItem(8, 0).Remove(7).Add(1, 1).Concat(squares));
Show(ImmutableSortedDictionary.CreateRange(squares).Values);
Show(ImmutableStack.Create(1, 2, 3).Pop().Push(4).Concat(ImmutableQueue.Create(1, 2, 3).Dequeue().Enqueue(4)));
Console.WriteLine($"{squares.ToFrozenDictionary()[8]} {new[] { 1, 1, 2 }.ToFrozenSet().Count} {squares.GetValueOrDefault(0)}");

var counts = new ConcurrentDictionary<string, int>();
Console.WriteLine($"{counts.AddOrUpdate("a", 1, (_, n) => n + 1)} {counts.AddOrUpdate("a", 1, (_, n) => n + 1)} {counts.GetOrAdd("a", 9)} {counts.TryUpdate("a", 5, 1)}");
Show(new ConcurrentQueue<int>([1, 2]).Concat(new ConcurrentStack<int>([1, 2])).Concat(new ConcurrentBag<int> { 1, 2 }));

var ordered = new OrderedDictionary<string, int> { ["x"] = 1, ["y"] = 2, ["z"] = 3 };
ordered.Insert(1, "w", 0);
ordered.Remove("x");
ordered["y"] = 7;
Show(ordered.Select(pair => $"{pair}@{ordered.IndexOf(pair.Key)}"));
var untyped = new SortedList { { "b", 2 }, { "a", 1 } };
var legacy = new System.Collections.Specialized.OrderedDictionary { { "b", 2 }, { "a", 1 } };
Console.WriteLine($"{untyped.GetKey(0)} {untyped.GetByIndex(1)} {legacy[0]} {legacy["a"]}");

var watched = new ObservableCollection<string>();
watched.CollectionChanged += (_, e) => Console.Write($"{e.Action}({e.OldStartingIndex},{e.NewStartingIndex},{e.NewItems?[0]}) ");
watched.Add("a");
watched.Add("b");
watched[0] = "c";
watched.Move(0, 1);
watched.Remove("b");
watched.Clear();
Console.WriteLine();
try
{
    ((IDictionary<string, int>)ordered.AsReadOnly<string, int>()).Clear();
}
catch (NotSupportedException e)
{
    Console.WriteLine(e.Message);
}

var heap = new PriorityQueue<int, int>(Enumerable.Range(0, 12).Select(n => (n, n % 3)));
heap.Remove(4, out _, out _);
heap.EnqueueDequeue(20, 1);
Show(Enumerable.Range(0, heap.Count).Select(_ => heap.Dequeue()).ToList());

var bits = new BitArray(40) { [0] = true, [31] = true, [39] = true };
Show(bits.LeftShift(2).Or(new BitArray(40, true).RightShift(38)).Cast<bool>().Index().Where(bit => bit.Item).Select(bit => bit.Index));

var z = new Complex(3, -4);
Show(new[] { z * z / (1 + Complex.ImaginaryOne), 2 / z, Complex.Sqrt(z), Complex.Sqrt(-z), Complex.Conjugate(z) - 1 });
Show(new[] { Complex.Pow(z, 2.5), Complex.Exp(z), Complex.Log(z), Complex.Tan(z), Complex.Sinh(z) }.Select(c => c.ToString("F9")));

static void Show<T>(IEnumerable<T> items) => Console.WriteLine(string.Join(" ", items));
