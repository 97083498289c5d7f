// Every collection, through each interface that it has: what works, and how it refuses what does not.
// A line sums up one collection. Give any argument to see each result.
using System.Collections;
using System.Collections.Concurrent;
using System.Collections.Frozen;
using System.Collections.Immutable;
using System.Collections.ObjectModel;
using System.Collections.Specialized;
using System.Text.RegularExpressions;
using Pair = System.Collections.Generic.KeyValuePair<string, string>;

string[] Words() => ["a", "b"];
Dictionary<string, string> Map() => new() { ["a"] = "x" };
T Filled<T>(T empty) where T : IDictionary
{
    empty.Add("a", "x");
    return empty;
}

(string Name, Func<IEnumerable> Make)[] collections =
[
    ("List", () => Words().ToList()),
    ("HashSet", () => Words().ToHashSet()),
    ("SortedSet", () => new SortedSet<string>(Words())),
    ("LinkedList", () => new LinkedList<string>(Words())),
    ("Queue", () => new Queue<string>(Words())),
    ("Stack", () => new Stack<string>(Words())),
    ("Dictionary", Map),
    ("Dictionary.Keys", () => Map().Keys),
    ("Dictionary.Values", () => Map().Values),
    ("SortedDictionary", () => new SortedDictionary<string, string>(Map())),
    ("SortedDictionary.Keys", () => new SortedDictionary<string, string>(Map()).Keys),
    ("SortedDictionary.Values", () => new SortedDictionary<string, string>(Map()).Values),
    ("SortedList", () => new SortedList<string, string>(Map())),
    ("SortedList.Keys", () => new SortedList<string, string>(Map()).Keys),
    ("SortedList.Values", () => new SortedList<string, string>(Map()).Values),
    ("OrderedDictionary", () => new OrderedDictionary<string, string>(Map())),
    ("OrderedDictionary.Keys", () => new OrderedDictionary<string, string>(Map()).Keys),
    ("OrderedDictionary.Values", () => new OrderedDictionary<string, string>(Map()).Values),
    ("PriorityQueue", () => new PriorityQueue<string, int>([("a", 1)]).UnorderedItems),
    ("ArraySegment", () => new ArraySegment<string>(Words())),
    ("Collection", () => new Collection<string>(Words().ToList())),
    ("ReadOnlyCollection", () => Words().ToList().AsReadOnly()),
    ("ReadOnlySet", () => Words().ToHashSet().AsReadOnly()),
    ("ReadOnlyDictionary", () => Map().AsReadOnly()),
    ("ReadOnlyDictionary.Keys", () => Map().AsReadOnly().Keys),
    ("ConcurrentDictionary", () => new ConcurrentDictionary<string, string>(Map())),
    ("ConcurrentQueue", () => new ConcurrentQueue<string>(Words())),
    ("ConcurrentStack", () => new ConcurrentStack<string>(Words())),
    ("ConcurrentBag", () => new ConcurrentBag<string>(Words())),
    ("BlockingCollection", () => new BlockingCollection<string> { "a", "b" }),
    ("FrozenSet", () => Words().ToFrozenSet()),
    ("FrozenDictionary", () => Map().ToFrozenDictionary()),
    ("ImmutableArray", () => Words().ToImmutableArray()),
    ("ImmutableArray.Builder", () => Words().ToImmutableArray().ToBuilder()),
    ("ImmutableList", () => Words().ToImmutableList()),
    ("ImmutableList.Builder", () => Words().ToImmutableList().ToBuilder()),
    ("ImmutableHashSet", () => ImmutableHashSet.Create("a")),
    ("ImmutableHashSet.Builder", () => ImmutableHashSet.Create("a").ToBuilder()),
    ("ImmutableSortedSet", () => Words().ToImmutableSortedSet()),
    ("ImmutableSortedSet.Builder", () => Words().ToImmutableSortedSet().ToBuilder()),
    ("ImmutableDictionary", () => Map().ToImmutableDictionary()),
    ("ImmutableDictionary.Builder", () => Map().ToImmutableDictionary().ToBuilder()),
    ("ImmutableSortedDictionary", () => Map().ToImmutableSortedDictionary()),
    ("ImmutableSortedDictionary.Builder", () => Map().ToImmutableSortedDictionary().ToBuilder()),
    ("ImmutableQueue", () => ImmutableQueue.Create(Words())),
    ("ImmutableStack", () => ImmutableStack.Create(Words())),
    ("Grouping", () => Words().GroupBy(word => 0).First()),
    ("Matches", () => Regex.Matches("ab", ".")),
    ("Groups", () => Regex.Match("ab", "(.)").Groups),
    ("untyped ArrayList", () => new ArrayList(Words())),
    ("untyped Queue", () => new Queue(Words())),
    ("untyped Stack", () => new Stack(Words())),
    ("untyped Hashtable", () => Filled(new Hashtable())),
    ("untyped Hashtable.Keys", () => Filled(new Hashtable()).Keys),
    ("untyped SortedList", () => Filled(new SortedList())),
    ("untyped SortedList.Keys", () => Filled(new SortedList()).Keys),
    ("untyped ListDictionary", () => Filled(new ListDictionary())),
    ("untyped OrderedDictionary", () => Filled(new OrderedDictionary())),
    ("untyped OrderedDictionary.Keys", () => Filled(new OrderedDictionary()).Keys),
    ("untyped StringCollection", () => new StringCollection { "a", "b" }),
    ("untyped NameValueCollection", () => new NameValueCollection { ["a"] = "x" }),
    ("untyped BitArray", () => new BitArray(2)),
];

Func<IEnumerable> make = Words;
string name = "";
uint digest = 0;
foreach (var collection in collections)
{
    (name, make) = collection;
    digest = 0;
    Enumerating();
    UntypedCollection();
    UntypedList();
    UntypedDictionary();
    TypedCollection("a");
    TypedCollection(new Pair("a", "x"));
    if (args.Length == 0)
        Console.WriteLine($"{name}: {digest:X8}");
}

void Enumerating()
{
    Ask<IEnumerable>("items", items => items);
    Ask<IEnumerable>("Reset", items =>
    {
        IEnumerator walk = items.GetEnumerator();
        walk.MoveNext();
        walk.Reset();
        return walk.MoveNext() ? walk.Current : "nothing";
    });
    Ask<IEnumerable>("MoveNext past the end", items =>
    {
        IEnumerator walk = items.GetEnumerator();
        while (walk.MoveNext()) { }
        return walk.MoveNext();
    });
}

void UntypedCollection()
{
    Ask<ICollection>("Count", items => items.Count);
    Ask<ICollection>("IsSynchronized", items => items.IsSynchronized);
    Ask<ICollection>("SyncRoot", items => items.SyncRoot != null);
    foreach (int index in new[] { -1, 1, 3, 4 })
        Ask<ICollection>($"CopyTo {index}", items => Copied(items, new object[3], index));
    Ask<ICollection>("CopyTo null", items => Copied(items, null!, 0));
    Ask<ICollection>("CopyTo matrix", items => Copied(items, new object[3, 3], 0));
    Ask<ICollection>("CopyTo numbers", items => Copied(items, new double[3], 0));
    Ask<IDictionary>("CopyTo entries", items => Copied(items, new DictionaryEntry[1], 0));
}

void UntypedList()
{
    Ask<IList>("IList flags", list => (list.IsReadOnly, list.IsFixedSize));
    foreach (object? item in new object?[] { "b", null, 1 })
    {
        Ask<IList>($"IList.Contains {item}", list => (list.Contains(item), list.IndexOf(item)));
        Change<IList>($"IList.Add {item}", list => list.Add(item));
        Change<IList>($"IList.Remove {item}", list => list.Remove(item));
        Change<IList>($"IList set {item}", list => list[0] = item);
    }
    foreach (int index in new[] { -1, 0, 3 })
    {
        Ask<IList>($"IList get {index}", list => list[index]);
        Change<IList>($"IList.Insert {index}", list => list.Insert(index, list[0]));
        Change<IList>($"IList.RemoveAt {index}", list => list.RemoveAt(index));
    }
    Change<IList>("IList.Clear", list => list.Clear());
}

void UntypedDictionary()
{
    Ask<IDictionary>("IDictionary flags", map => (map.IsReadOnly, map.IsFixedSize));
    Ask<IDictionary>("IDictionary views", map => Text(map.Keys) + Text(map.Values));
    Ask<IDictionary>("IDictionary entry", map => map.GetEnumerator() is var walk && walk.MoveNext() ? walk.Entry : null);
    foreach (object? key in new object?[] { "a", "b", null, 1 })
    {
        Ask<IDictionary>($"IDictionary get {key}", map => map[key!]);
        Ask<IDictionary>($"IDictionary.Contains {key}", map => map.Contains(key!));
        Change<IDictionary>($"IDictionary.Add {key}", map => map.Add(key!, "y"));
        Change<IDictionary>($"IDictionary set {key}", map => map[key!] = "y");
        Change<IDictionary>($"IDictionary.Remove {key}", map => map.Remove(key!));
    }
    Change<IDictionary>("IDictionary.Add of a number", map => map.Add("b", 1));
    Change<IDictionary>("IDictionary.Clear", map => map.Clear());
}

void TypedCollection<T>(T member)
{
    Ask<ICollection<T>>("IsReadOnly", items => items.IsReadOnly);
    Ask<ICollection<T>>("Contains", items => items.Contains(member));
    Ask<IList<T>>("IndexOf", list => list.IndexOf(member));
    Ask<IList<T>>("get 2", list => list[2]);
    Change<ICollection<T>>("Add", items => items.Add(member));
    Change<ICollection<T>>("Remove", items => items.Remove(member));
    Change<ICollection<T>>("Clear", items => items.Clear());
    Change<ICollection<T>>("typed CopyTo null", items => items.CopyTo(null!, 0));
    foreach (int index in new[] { -1, 3, 4 })
        Change<ICollection<T>>($"typed CopyTo {index}", items => items.CopyTo(new T[3], index));
}

// Shows the collection afterwards, and whether an enumeration that began before the change goes on.
void Change<T>(string label, Action<T> change) where T : IEnumerable => Ask<T>(label, items =>
{
    IEnumerator walk = items.GetEnumerator();
    change(items);
    string[] sorted = [.. items.Cast<object>().Select(Text).Order(StringComparer.Ordinal)];
    return Text(sorted) + Outcome(() => walk.MoveNext() || true);
});

void Ask<T>(string label, Func<T, object?> question)
{
    if (make() is not T subject)
        return;
    string line = $"{name}: {label}: {Outcome(() => question(subject))}";
    foreach (char c in line)
        digest = digest * 31 + c;
    if (args.Length > 0)
        Console.WriteLine(line);
}

static string Outcome(Func<object?> question)
{
    try
    {
        return Text(question());
    }
    catch (Exception failure)
    {
        return $"{failure.GetType().Name} {(failure as ArgumentException)?.ParamName}";
    }
}

static Array Copied(ICollection items, Array array, int index)
{
    items.CopyTo(array, index);
    return array;
}

static string Text(object? value) => value switch
{
    DictionaryEntry entry => $"{entry.Key}={entry.Value}",
    IEnumerable items and not string => $"[{string.Join(",", items.Cast<object>().Select(Text))}]",
    _ => $"{value}",
};
