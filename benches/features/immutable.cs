// Immutable and frozen collections.
using System.Collections.Frozen;
using System.Collections.Immutable;
using static Bench;

int[] ints = [.. Sample.Ints(500).Distinct()];
int[] few = ints[..100];
string[] keys = [.. Sample.Keys(300).Distinct()];
string[] words = Sample.Words(300);
ImmutableArray<int> array = [.. ints];
ImmutableList<int> list = [.. ints];
var map = keys.ToImmutableDictionary(key => key, key => key.Length);
var frozenNumbers = ints.ToFrozenDictionary(number => number, number => number % 9);
var frozenNames = keys.ToFrozenDictionary(key => key, key => key.Length);
var keywords = new[] { "the", "of", "and", "between", "without" }.ToFrozenSet();
var anyCase = keys.ToFrozenSet(StringComparer.OrdinalIgnoreCase);

Each(few, "ImmutableArray.Add", number => array.Add(number).Length);
Time("ImmutableArray, foreach", () =>
{
    long total = 0;
    foreach (int number in array)
        total += number;
    return total;
});
Time("ImmutableArray, a builder", () =>
{
    var builder = ImmutableArray.CreateBuilder<int>();
    foreach (int number in ints)
        builder.Add(number);
    return builder.ToImmutable().Length;
});
Time("ImmutableList.Add", () => few.Aggregate(ImmutableList<int>.Empty, (grown, number) => grown.Add(number)).Count);
Each(few, "ImmutableList, indexing and SetItem", number => list.SetItem(number % 400, 5)[number % 300]);
Time("ImmutableList, a builder", () =>
{
    var builder = ImmutableList.CreateBuilder<int>();
    foreach (int number in ints)
        builder.Add(number);
    return builder.ToImmutable().Count;
});
Time("ImmutableList, foreach", () => list.Sum(number => (long)number));
Each(keys, "ImmutableDictionary, finding", key => map[key]);
Each(words[..100], "ImmutableDictionary.SetItem", word => map.SetItem(word, 1).Count);
Time("ImmutableDictionary, a builder", () =>
{
    var builder = ImmutableDictionary.CreateBuilder<int, int>();
    foreach (int number in ints)
        builder[number] = 1;
    return builder.ToImmutable().Count;
});
Time("ImmutableHashSet", () => ints.ToImmutableHashSet().Except(few).Count);
Time("ImmutableSortedSet", () => few.Aggregate(ImmutableSortedSet<int>.Empty, (grown, number) => grown.Add(number)).Min);
Time("ImmutableSortedDictionary, a builder", () =>
{
    var builder = ImmutableSortedDictionary.CreateBuilder<int, int>();
    foreach (int number in ints)
        builder[number] = 1;
    return builder.ToImmutable().Count;
});
Time("ImmutableStack and ImmutableQueue", () =>
{
    var queue = few.Aggregate(ImmutableQueue<int>.Empty, (grown, number) => grown.Enqueue(number));
    var stack = ImmutableStack<int>.Empty;
    for (; !queue.IsEmpty; queue = queue.Dequeue())
        stack = stack.Push(queue.Peek());
    return stack.Peek();
});
Each(ints, "FrozenDictionary, finding ints", number => frozenNumbers[number]);
Each(keys, "FrozenDictionary, finding strings", key => frozenNames[key]);
Each(words, "FrozenSet of a few words", word => Flag(keywords.Contains(word)));
Each(keys, "FrozenSet, ignoring case", key => Flag(anyCase.Contains(key)));
Time("ToFrozenSet", () => keys.ToFrozenSet().Count);
Time("ToImmutableSortedSet", () => ints.ToImmutableSortedSet().Min);
Time("ImmutableList, AddRange and IndexOf", () => list.AddRange(few).IndexOf(-1));

Run(args);
