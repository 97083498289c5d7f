static partial class Samples
{
    static T[][] Arrays<T>() => [Items<T>(5), Items<T>(1), Items<T>(0), Items<T>(2), Items<T>(20), new T[3]];

    static Array[] UntypedArrays() =>
    [
        new int[] { 3, 1, 2, 1, 5 }, new object[] { 2, 1, "b", null, 3, 4, 5 }, new int[0],
        new string[] { "b", "hello", null },
        new long[8], new int[,] { { 1, 2 }, { 3, 4 } }, new int[2, 2, 2], new DictionaryEntry[6],
        new byte[] { 1, 2, 3, 4, 5 },
    ];

    static ArraySegment<T>[] Segments<T>() =>
        [new(Items<T>(7), 1, 5), new(Items<T>(2)), new(Items<T>(2), 2, 0), default];

    static IEnumerable<T>[] Sequences<T>() =>
    [
        Items<T>(5), Lazily(Items<T>(7)), new List<T>(Items<T>(3)), Items<T>(1), Items<T>(0), Lazily(Items<T>(0)),
        new T[2], new HashSet<T>(Items<T>(6)),
    ];

    static IEnumerable[] UntypedSequences() =>
        [new int[] { 2, 1 }, new object[] { 1, "b", null }, new ArrayList(), "hi"];

    static IEnumerator<T>[] Enumerators<T>() =>
        [new List<T>(Items<T>(2)).GetEnumerator(), With(Lazily(Items<T>(2)).GetEnumerator(), e => e.MoveNext())];

    static IEnumerator[] UntypedEnumerators() =>
        [new int[] { 1, 2 }.GetEnumerator(), With(new ArrayList { 1 }.GetEnumerator(), e => e.MoveNext())];

    static IAsyncEnumerable<T>[] AsyncSequences<T>() => [Asynchronously(Items<T>(3)), Asynchronously(Items<T>(0))];

    static IOrderedEnumerable<T>[] Ordereds<T>() =>
        [Items<T>(7).OrderBy(x => Show.Value(x).Length), Items<T>(0).Order()];

    static ParallelQuery<T>[] Parallels<T>() => [Items<T>(5).AsParallel().AsOrdered(), Items<T>(0).AsParallel()];

    static ILookup<TKey, T>[] Lookups<TKey, T>() =>
        [Items<T>(5).ToLookup(x => Item<TKey>(0)), Items<T>(0).ToLookup(x => Item<TKey>(0))];

    static Lookup<TKey, T>[] LookupClasses<TKey, T>() => [(Lookup<TKey, T>)Items<T>(5).ToLookup(x => Item<TKey>(0))];

    static IGrouping<TKey, T>[] Groupings<TKey, T>() => [Items<T>(3).GroupBy(x => Item<TKey>(0)).First()];

    static IComparer<T>[] Comparers<T>() =>
        [Comparer<T>.Default, Comparer<T>.Create((x, y) => string.CompareOrdinal(Show.Value(y), Show.Value(x)))];

    static Comparer<T>[] ComparerClasses<T>() => [Comparer<T>.Default, Comparer<T>.Create((x, y) => 7)];

    static Comparison<T>[] Comparisons<T>() =>
        [(x, y) => string.CompareOrdinal(Show.Value(y), Show.Value(x)), (x, y) => throw new FormatException()];

    static IComparer[] UntypedComparers() => [Comparer.Default, StringComparer.OrdinalIgnoreCase];

    static IEqualityComparer<string>[] StringEqualities() => [StringComparer.Ordinal, StringComparer.OrdinalIgnoreCase];

    static IEqualityComparer<T>[] Equalities<T>() =>
    [
        EqualityComparer<T>.Default,
        EqualityComparer<T>.Create((x, y) => Callbacks.Choose(Show.Value(x), 2) == Callbacks.Choose(Show.Value(y), 2),
            x => 0),
    ];

    static IEqualityComparer[] UntypedEqualities() =>
        [EqualityComparer<object>.Default, StringComparer.OrdinalIgnoreCase];

    static List<T>[] Lists<T>() =>
        [new List<T>(Items<T>(5)), new List<T>(), new List<T>(Items<T>(1)), new List<T>(Items<T>(20))];

    static IList<T>[] ListInterfaces<T>() =>
        [new List<T>(Items<T>(5)), Items<T>(3), new List<T>(), new ReadOnlyCollection<T>(Items<T>(2))];

    static ICollection<T>[] CollectionInterfaces<T>() =>
        [new List<T>(Items<T>(5)), Items<T>(3), new HashSet<T>(), new LinkedList<T>(Items<T>(2))];

    static IList[] UntypedLists() =>
        [new ArrayList { 1, "hello", 2 }, new int[] { 1, 2 }, new List<string> { "b" }, new ArrayList()];

    static ICollection[] UntypedCollections() =>
        [new int[] { 3, 1, 2 }, new ArrayList { "b", null }, new Queue(), new int[1, 1]];

    static IDictionary[] UntypedDictionaries() =>
        [new SortedList { [1] = "a", [2] = null }, new Hashtable(), new Dictionary<string, int> { ["hello"] = 1 }];

    static HashSet<T>[] HashSets<T>() =>
        [new HashSet<T>(Items<T>(5)), new HashSet<T>(), With(new HashSet<T>(Items<T>(7)), s => s.Remove(Item<T>(0)))];

    static SortedSet<T>[] SortedSets<T>() =>
    [
        new SortedSet<T>(Items<T>(5)), new SortedSet<T>(), new SortedSet<T>(Items<T>(7)),
        new SortedSet<T>(Items<T>(7)).GetViewBetween(Item<T>(0), Item<T>(1)),
    ];

    static Queue<T>[] Queues<T>() =>
        [new Queue<T>(Items<T>(5)), new Queue<T>(), With(new Queue<T>(Items<T>(4)), q => q.Enqueue(q.Dequeue()))];

    static Stack<T>[] Stacks<T>() => [new Stack<T>(Items<T>(5)), new Stack<T>()];

    static LinkedList<T>[] LinkedLists<T>() => [new LinkedList<T>(Items<T>(5)), new LinkedList<T>()];

    static LinkedListNode<T>[] Nodes<T>() =>
        [new LinkedListNode<T>(Item<T>(0)), new LinkedList<T>(Items<T>(3)).First.Next];

    static PriorityQueue<T, TPriority>[] PriorityQueues<T, TPriority>() =>
        [new PriorityQueue<T, TPriority>(Items<T>(5).Zip(Items<TPriority>(5))), new PriorityQueue<T, TPriority>()];

    static Dictionary<TKey, TValue>[] Dictionaries<TKey, TValue>() =>
        [Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)), new Dictionary<TKey, TValue>()];

    static IDictionary<TKey, TValue>[] DictionaryInterfaces<TKey, TValue>() =>
        [Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)), new SortedList<TKey, TValue>()];

    static SortedDictionary<TKey, TValue>[] SortedDictionaries<TKey, TValue>() =>
    [
        Filled(new SortedDictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)),
        new SortedDictionary<TKey, TValue>(),
    ];

    static SortedList<TKey, TValue>[] SortedLists<TKey, TValue>() =>
        [Filled(new SortedList<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)), new SortedList<TKey, TValue>()];

    static OrderedDictionary<TKey, TValue>[] OrderedDictionaries<TKey, TValue>() =>
    [
        Filled(new OrderedDictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)),
        new OrderedDictionary<TKey, TValue>(),
    ];

    static ReadOnlyDictionary<TKey, TValue>[] ReadOnlyDictionaries<TKey, TValue>() =>
    [
        new ReadOnlyDictionary<TKey, TValue>(Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5))),
    ];

    static Collection<T>[] Collections<T>() =>
        [new Collection<T>(new List<T>(Items<T>(5))), new Collection<T>(), new Collection<T>(Items<T>(2))];

    static ObservableCollection<T>[] Observables<T>() =>
    [
        With(new ObservableCollection<T>(Items<T>(5)), c => c.CollectionChanged += (_, e) =>
            Callbacks.Log(Show.Value((e.Action, e.NewItems, e.NewStartingIndex, e.OldItems, e.OldStartingIndex)))),
        new ObservableCollection<T>(),
    ];

    static ReadOnlyCollection<T>[] ReadOnlyCollections<T>() =>
        [new ReadOnlyCollection<T>(Items<T>(5)), new List<T>().AsReadOnly()];

    static ReadOnlySet<T>[] ReadOnlySets<T>() => [new ReadOnlySet<T>(new HashSet<T>(Items<T>(5)))];

    static ConcurrentDictionary<TKey, TValue>[] ConcurrentDictionaries<TKey, TValue>() =>
    [
        new ConcurrentDictionary<TKey, TValue> { [Item<TKey>(0)] = Item<TValue>(0) },
        new ConcurrentDictionary<TKey, TValue>(),
    ];

    static ConcurrentQueue<T>[] ConcurrentQueues<T>() =>
        [new ConcurrentQueue<T>(Items<T>(5)), new ConcurrentQueue<T>()];

    static ConcurrentStack<T>[] ConcurrentStacks<T>() =>
        [new ConcurrentStack<T>(Items<T>(5)), new ConcurrentStack<T>()];

    static ConcurrentBag<T>[] Bags<T>() => [new ConcurrentBag<T>(Items<T>(5)), new ConcurrentBag<T>()];

    static FrozenSet<T>[] FrozenSets<T>() => [Items<T>(5).ToFrozenSet(), Items<T>(0).ToFrozenSet()];

    static FrozenDictionary<TKey, TValue>[] FrozenDictionaries<TKey, TValue>() =>
        [Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)).ToFrozenDictionary()];

    static ImmutableArray<T>[] ImmutableArrays<T>() =>
        [ImmutableArray.Create(Items<T>(5)), ImmutableArray<T>.Empty, default];

    static ImmutableArray<T>.Builder[] ArrayBuilders<T>() =>
        [ImmutableArray.Create(Items<T>(5)).ToBuilder(), ImmutableArray.CreateBuilder<T>()];

    static ImmutableList<T>[] ImmutableLists<T>() => [ImmutableList.CreateRange(Items<T>(5)), ImmutableList<T>.Empty];

    static ImmutableList<T>.Builder[] ListBuilders<T>() =>
        [ImmutableList.CreateRange(Items<T>(5)).ToBuilder(), ImmutableList.CreateBuilder<T>()];

    static ImmutableHashSet<T>[] ImmutableHashSets<T>() =>
        [ImmutableHashSet.CreateRange(Items<T>(5)), ImmutableHashSet<T>.Empty];

    static ImmutableSortedSet<T>[] ImmutableSortedSets<T>() =>
        [ImmutableSortedSet.CreateRange(Items<T>(5)), ImmutableSortedSet<T>.Empty];

    static ImmutableQueue<T>[] ImmutableQueues<T>() =>
        [ImmutableQueue.CreateRange(Items<T>(5)), ImmutableQueue<T>.Empty];

    static ImmutableStack<T>[] ImmutableStacks<T>() =>
        [ImmutableStack.CreateRange(Items<T>(5)), ImmutableStack<T>.Empty];

    // The order follows the hash codes, so these must be the same in every run, which those of strings are not.
    static ImmutableDictionary<TKey, TValue>[] ImmutableDictionaries<TKey, TValue>() =>
    [
        Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)).ToImmutableDictionary(
            EqualityComparer<TKey>.Create((x, y) => object.Equals(x, y), x => Show.Value(x).Sum(unit => (int)unit))),
        ImmutableDictionary<TKey, TValue>.Empty,
    ];

    static ImmutableSortedDictionary<TKey, TValue>[] ImmutableSortedDictionaries<TKey, TValue>() =>
    [
        Filled(new Dictionary<TKey, TValue>(), Items<TKey>(5), Items<TValue>(5)).ToImmutableSortedDictionary(),
        ImmutableSortedDictionary<TKey, TValue>.Empty,
    ];

    static NotifyCollectionChangedEventArgs[] Changes() =>
        [new(NotifyCollectionChangedAction.Add, "item", 1), new(NotifyCollectionChangedAction.Reset)];

    static ArrayList[] ArrayLists() =>
        [new ArrayList { 3, 1, 2, 1, 5 }, new ArrayList(), new ArrayList { "hello", null, 1 }];

    static Hashtable[] Hashtables() => [new Hashtable { [1] = "a", [2] = null }, new Hashtable()];

    static SortedList[] UntypedSortedLists() => [new SortedList { [1] = "a", [3] = null, [5] = 1 }, new SortedList()];

    static Queue[] UntypedQueues() => [new Queue(new object[] { 1, "hello", null }), new Queue()];

    static Stack[] UntypedStacks() => [new Stack(new object[] { 1, "hello", null }), new Stack()];

    static BitArray[] BitArrays() =>
    [
        new BitArray(new bool[] { true, false, true, true, false }), new BitArray(5, true), new BitArray(0),
        new BitArray(new int[] { -2, 77 }),
    ];

    static ListDictionary[] ListDictionaries() =>
        [new ListDictionary { [1] = "a", ["hello"] = null }, new ListDictionary()];

    static HybridDictionary[] HybridDictionaries() =>
        [new HybridDictionary { [1] = "a", ["hello"] = null }, new HybridDictionary(true)];

    static OrderedDictionary[] UntypedOrderedDictionaries() =>
        [new OrderedDictionary { { 1, "a" }, { "hello", null } }, new OrderedDictionary()];

    static StringCollection[] StringCollections() =>
        [new StringCollection { "hello", null, "l" }, new StringCollection()];

    static StringDictionary[] StringDictionaries() =>
        [new StringDictionary { ["Hello"] = "a" }, new StringDictionary()];

    static NameValueCollection[] NameValueCollections() =>
    [
        new NameValueCollection { { "hello", "a" }, { "HELLO", "b" }, { null, "c" }, { "l", null } },
        new NameValueCollection(),
    ];
}
