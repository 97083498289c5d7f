// The mutable collections.
using System.Collections;
using System.Collections.Concurrent;
using System.Runtime.InteropServices;
using static Bench;

int[] ints = Sample.Ints(1000);
int[] few = ints[..200];
string[] keys = Sample.Keys(500);
string[] words = Sample.Words(1000);
List<int> list = [.. ints];
List<string> names = [.. keys[..50]];
HashSet<int> set = [.. ints];
Dictionary<int, int> byNumber = ints.Distinct().ToDictionary(number => number, number => number % 7);
Dictionary<string, int> byName = keys.Distinct().ToDictionary(key => key, key => key.Length);
var byAnyCase = new Dictionary<string, int>(byName, StringComparer.OrdinalIgnoreCase);
var tree = new SortedSet<int>(ints);
var concurrent = new ConcurrentDictionary<string, int>(byName);
var bits = new BitArray(Sample.Bytes(4000));
var mask = new BitArray(Sample.Bytes(4000));

Time("List.Add", () =>
{
    var grown = new List<int>();
    foreach (int number in ints)
        grown.Add(number);
    return grown.Count;
});
Time("List.Add of references", () =>
{
    var grown = new List<string>();
    foreach (string word in words)
        grown.Add(word);
    return grown.Count;
});
Each(few, "List of four", number => new List<int> { number, 1, 2, 3 }.Count);
Time("List, foreach", () =>
{
    long total = 0;
    foreach (int number in list)
        total += number;
    return total;
});
Time("List, Insert and RemoveAt", () =>
{
    var edited = new List<int>(few);
    for (int i = 0; i < 200; i++)
    {
        edited.Insert(i, i);
        edited.RemoveAt(0);
    }
    return edited[5];
});
Each(few, "List.Contains an int", number => Flag(list.Contains(number + 1)));
Each(keys[..100], "List.IndexOf a string", key => names.IndexOf(key));
Time("List.RemoveAll", () => new List<int>(ints).RemoveAll(number => number % 3 == 0));
Time("List, AddRange, GetRange and ToArray", () =>
{
    var joined = new List<int>(list);
    joined.AddRange(few);
    return joined.GetRange(100, 500).ToArray()[3];
});
Time("List.Sort of tuples", () =>
{
    List<(int, int)> pairs = [.. ints.Select(number => (number % 100, number))];
    pairs.Sort();
    return pairs[9].Item2;
});

Time("Dictionary, adding ints", () =>
{
    var map = new Dictionary<int, int>();
    foreach (int number in ints)
        map[number] = number;
    return map.Count;
});
Each(ints, "Dictionary, finding ints", number => byNumber.TryGetValue(number + number % 2, out int found) ? found : -1);
Each(keys, "Dictionary, finding strings", key => byName[key]);
Each(keys, "Dictionary, ignoring case", key => byAnyCase[key]);
Time("Dictionary, counting words", () =>
{
    var counts = new Dictionary<string, int>();
    foreach (string word in words)
        counts[word] = counts.GetValueOrDefault(word) + 1;
    return counts["the"];
});
Time("Dictionary, counting by ref", () =>
{
    var counts = new Dictionary<int, int>();
    foreach (int number in ints)
        CollectionsMarshal.GetValueRefOrAddDefault(counts, number % 64, out _)++;
    return counts[5];
});
Time("Dictionary with tuples for keys", () =>
{
    var grid = new Dictionary<(int X, int Y), int>();
    foreach (int number in ints)
        grid[(number % 40, number / 40 % 40)] = number;
    return grid.Count;
});
Time("Dictionary, foreach", () =>
{
    long total = 0;
    foreach (var (key, value) in byNumber)
        total += key + value;
    return total;
});
Time("Dictionary, copying and removing", () =>
{
    var copy = new Dictionary<int, int>(byNumber);
    foreach (int number in few)
        copy.Remove(number);
    return copy.Count;
});
Time("HashSet, adding", () => new HashSet<string>(words).Count);
Each(ints, "HashSet.Contains", number => Flag(set.Contains(number + number % 2)));
Time("HashSet, union and intersection", () =>
{
    var result = new HashSet<int>(few);
    result.UnionWith(ints[150..400]);
    result.IntersectWith(set);
    return result.Count;
});

Time("SortedDictionary", () =>
{
    var map = new SortedDictionary<int, int>();
    foreach (int number in ints)
        map[number] = 1;
    return map.First().Key + map.Values.Sum();
});
Time("SortedSet, adding and removing the least", () =>
{
    var pending = new SortedSet<int>(few);
    long total = 0;
    while (pending.Count > 0)
    {
        total += pending.Min;
        pending.Remove(pending.Min);
    }
    return total;
});
Each(few, "SortedSet.GetViewBetween", number => tree.GetViewBetween(number, number + 20_000).Max);
Time("SortedList", () =>
{
    var map = new SortedList<int, int>();
    foreach (int number in few)
        map[number] = 1;
    return map.Keys[5];
});
Time("OrderedDictionary", () =>
{
    var map = new OrderedDictionary<string, int>();
    foreach (string key in keys)
        map[key] = 1;
    return map.GetAt(5).Key.Length;
});
Time("PriorityQueue", () =>
{
    var queue = new PriorityQueue<int, int>();
    foreach (int number in ints)
        queue.Enqueue(number % 10, number);
    long total = 0;
    while (queue.TryDequeue(out _, out int priority))
        total = total * 3 + priority;
    return total;
});
Time("Queue", () =>
{
    var queue = new Queue<int>(few);
    for (int i = 0; i < 2000; i++)
        queue.Enqueue(queue.Dequeue() + 1);
    return queue.Peek();
});
Time("Stack", () =>
{
    var stack = new Stack<int>();
    foreach (int number in ints)
    {
        while (stack.TryPeek(out int top) && top < number)
            stack.Pop();
        stack.Push(number);
    }
    return stack.Count;
});
Time("LinkedList", () =>
{
    var chain = new LinkedList<int>(few);
    for (int i = 0; i < 1000; i++)
    {
        chain.AddLast(chain.First!.Value);
        chain.RemoveFirst();
    }
    return chain.First!.Value;
});
Time("BitArray, a sieve", () =>
{
    var composite = new BitArray(5000);
    for (int i = 2; i < 71; i++)
    {
        for (int j = i * i; !composite[i] && j < composite.Length; j += i)
            composite[j] = true;
    }
    return Flag(composite[4999]);
});
Time("BitArray, whole operations", () => Flag(new BitArray(bits).Xor(mask).Or(bits).Not().LeftShift(5)[77]));
Time("ArrayList and Hashtable", () =>
{
    var boxed = new ArrayList();
    var table = new Hashtable();
    foreach (int number in few)
    {
        boxed.Add(number);
        table[number] = boxed.Count;
    }
    return (int)table[few[7]]!;
});
Each(keys, "ConcurrentDictionary, finding", key => concurrent[key]);
Time("ConcurrentDictionary.AddOrUpdate", () =>
{
    var counts = new ConcurrentDictionary<string, int>();
    foreach (string word in words)
        counts.AddOrUpdate(word, 1, (_, count) => count + 1);
    return counts["the"];
});
Time("ConcurrentQueue", () =>
{
    var queue = new ConcurrentQueue<int>(few);
    for (int i = 0; i < 1000 && queue.TryDequeue(out int head); i++)
        queue.Enqueue(head);
    return queue.Count;
});
Time("ConcurrentBag and ConcurrentStack", () =>
{
    var bag = new ConcurrentBag<int>(few);
    var stack = new ConcurrentStack<int>();
    while (bag.TryTake(out int item))
        stack.Push(item);
    return stack.Count;
});
Time("ConcurrentDictionary, foreach", () =>
{
    long total = 0;
    foreach (var pair in concurrent)
        total += pair.Value;
    return total;
});
Time("copying a set, and a dictionary's keys", () => set.ToArray().Length + byName.Keys.ToList().Count);
Time("Sum of a dictionary's values", () => byName.Values.Sum());
Time("HashSet.SymmetricExceptWith", () =>
{
    var copy = new HashSet<int>(set);
    copy.SymmetricExceptWith(few);
    return copy.Count;
});
Time("SortedSet, copying", () => new SortedSet<int>(tree).Count);

Run(args);
