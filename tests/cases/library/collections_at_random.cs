// Seeded edits of collections. A builder's later edits must never show in what it has already made.
using System.Collections;
using System.Collections.Frozen;
using System.Collections.Immutable;

var random = new Random(18);

var list = ImmutableList.CreateBuilder<int>();
Digest("list builder", () => list.ToImmutable(), [
    () => list.Add(Next()), () => list.Insert(Place(list.Count + 1), Next()), () => list[Place(list.Count)] = Next(),
    () => list.RemoveAt(Place(list.Count)), () => list.Remove(Next()), () => list.InsertRange(Place(list.Count + 1), Some()),
    () => list.RemoveRange(Place(list.Count), 20), () => list.Add(list.LastIndexOf(Next()) + list.FindIndex(Place(list.Count), x => x < 9)),
    () => list.AddRange(list.GetRange(Place(list.Count), 3)),
]);

var sorted = ImmutableSortedDictionary.CreateBuilder<int, int>();
Digest("sorted dictionary builder", () => sorted.ToImmutable(), [
    () => sorted[Next()] = Next(), () => sorted.Add(Next(), 1), () => sorted.Remove(Next()), () => sorted.RemoveRange(Some().Take(3)),
    () => sorted[Next()] = sorted.GetValueOrDefault(Next()),
]);

var set = ImmutableHashSet.CreateBuilder(EqualityComparer<int>.Create((a, b) => a == b, a => a / 4));
Digest("set builder", () => set.ToImmutable().Order(), [
    () => set.Add(Next()), () => set.Remove(Next()), () => set.UnionWith(Some()), () => set.ExceptWith(Some()),
    () => set.SymmetricExceptWith(Some()), () => set.Add(set.Contains(Next()) ? 1 : 2),
]);

var queue = ImmutableQueue<int>.Empty;
Digest("queue", () => queue, [() => queue = queue.Enqueue(Next()), () => queue = queue.Dequeue()]);

var tree = new SortedSet<int>(Some().Concat(Some()));
Digest("sorted set", () => tree.Append(tree.GetViewBetween(50, 150).Count).ToArray(), [() => tree.Add(Next()), () => tree.Remove(Next())]);

var ordered = new OrderedDictionary<int, int>();
Digest("ordered dictionary", () => Enumerable.Range(0, 200).Select(ordered.IndexOf).ToArray(), [
    () => ordered[Next()] = 1, () => ordered.Insert(Place(ordered.Count + 1), Next(), 2), () => ordered.Remove(Next()),
]);

var bits = new BitArray(0);
Digest("bits", () => bits.Cast<bool>().Append(bits.HasAllSet()).Append(bits.HasAnySet()).ToArray(), [
    () => bits = new BitArray(Some().Select(number => (byte)number).ToArray()), () => bits = new BitArray(Next(), true), () => bits.Not(),
    () => bits = Afresh(bits.LeftShift(Next() / 2)), () => bits.RightShift(Next() / 2),
    () => bits = Afresh(bits.LeftShift(32)), () => bits.RightShift(64),
    () => bits.Xor(new BitArray([.. Enumerable.Range(0, bits.Length).Select(i => i % 3 == 0)])),
]);

foreach (StringComparer comparer in new[] { StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase })
{
    foreach (var (letters, ends) in new[] { ("aAbBsS@`", ""), ("aAéÉsſ", ""), ("aAbB", "same") })
    {
        string Word() => ends + random.GetString(letters, random.Next(7)) + ends;
        var frozen = Enumerable.Range(0, 300).Select(_ => Word()).Distinct(comparer).Index().ToFrozenDictionary(pair => pair.Item, pair => pair.Index, comparer);
        var keys = frozen.Keys.ToFrozenSet(comparer);
        long total = 0;
        foreach (var (key, index) in frozen)
            total += index * key.Length;
        foreach (string key in keys)
            total += frozen[key];
        for (int i = 0; i < 2000; i++)
            total += frozen.GetValueOrDefault(Word()) + (keys.Contains(Word().Replace('S', 'ſ')) ? 1000 : 0);
        Console.WriteLine($"frozen {letters}: {total} {keys.Contains(null!)}");
    }
}

// .NET keeps the bits that are shifted past the end, and a later shift can bring them back.
static BitArray Afresh(BitArray bits) => new(bits.Cast<bool>().ToArray());

int Next() => random.Next(200);

int Place(int count) => random.Next(count);

int[] Some() => [.. Enumerable.Range(0, random.Next(30)).Select(_ => Next())];

void Digest<T>(string name, Func<IEnumerable<T>> snapshot, Action[] edits)
{
    var snapshots = new List<IEnumerable<T>>();
    int refusals = 0;
    for (int i = 0; i < 2000; i++)
    {
        try { edits[random.Next(edits.Length)](); } catch (Exception error) when (error is ArgumentException or InvalidOperationException) { refusals++; }
        if (random.Next(8) == 0)
            snapshots.Add(snapshot());
    }
    uint hash = snapshots.SelectMany(items => string.Join(",", items)).Aggregate(0u, (sum, c) => sum * 31 + c);
    Console.WriteLine($"{name}: {hash:x8}, {refusals} refused");
}
