// Every edit of an immutable collection, from empty and full ones and with arguments at the edges: what it holds
// afterwards, and whether it is the collection that was edited, or the empty one. A line sums up one kind of collection.
// Give any argument to see each result.
using System.Collections;
using System.Collections.Immutable;
using System.Runtime.CompilerServices;

int[][] contents = [[], [2], [1, 2, 3], [3, 1, 2, 1]];
int[] places = [-1, 0, 1, 3, 4];
uint digest = 0;
object subject = 0, empty = 0;
string given = "";

foreach (ImmutableArray<int> array in contents.Select(items => items.ToImmutableArray()).Append(default))
{
    (subject, empty) = (array, ImmutableArray<int>.Empty);
    Each(items => array.AddRange(items));
    Each(items => array.AddRange(items.ToList()));
    Each(items => array.RemoveRange(items.ToList()));
    Each(items => array.RemoveAll(item => items.Contains(item)));
    Each(_ => array.Sort());
    Each(_ => array.Sort((a, b) => b - a));
    Each(_ => array.ToBuilder().ToImmutable());
    Each(_ => ImmutableArray.CreateRange(array));
    Each(_ => array.Clear());
    At((i, _) => array.Insert(i, 9));
    At((i, _) => array.InsertRange(i, new List<int>()));
    At((i, _) => array.SetItem(i, 2));
    At((i, _) => array.RemoveAt(i));
    At((i, _) => array.Remove(i));
    At((i, n) => array.Replace(i, n));
    At((i, n) => array.RemoveRange(i, n));
    At((i, n) => array.Slice(i, n));
    At((i, n) => array.Sort(i, n, null));
    At((i, n) => array.IndexOf(1, i, n));
    At((i, n) => array.LastIndexOf(1, i, n));
    At((i, n) => Built(array.ToBuilder(), builder => builder.RemoveRange(i, n)));
    At((i, _) => Built(array.ToBuilder(), builder => builder.RemoveAt(i)));
    At((i, _) => Built(array.ToBuilder(), builder => builder.Count = i));
}
Sum("ImmutableArray");

foreach (ImmutableList<int> list in contents.Select(items => items.ToImmutableList()))
{
    (subject, empty) = (list, ImmutableList<int>.Empty);
    Each(items => list.AddRange(items));
    Each(items => list.RemoveRange(items));
    Each(items => list.RemoveAll(item => items.Contains(item)));
    Each(items => list.FindAll(item => items.Contains(item)));
    Each(_ => list.Sort());
    Each(_ => list.Reverse());
    Each(_ => list.ToImmutableList());
    Each(_ => list.ToBuilder().ToImmutable());
    At((i, _) => list.InsertRange(i, []));
    At((i, _) => list.SetItem(i, 2));
    At((i, _) => list.RemoveAt(i));
    At((i, _) => list.Remove(i));
    At((i, n) => list.Replace(i, n));
    At((i, n) => list.RemoveRange(i, n));
    At((i, n) => list.GetRange(i, n));
    At((i, n) => list.Reverse(i, n));
    At((i, n) => list.IndexOf(1, i, n));
    At((i, n) => list.LastIndexOf(1, i, n));
    At((i, n) => list.FindIndex(i, n, item => item == 1));
    At((i, n) => list.FindLastIndex(i, n, item => item == 1));
    At((i, _) => list.Sort().BinarySearch(i));
}
Sum("ImmutableList");

foreach (int[] start in contents)
{
    EditSet(start.ToImmutableHashSet(), ImmutableHashSet<int>.Empty);
    Each(_ => ((ImmutableHashSet<int>)subject).ToImmutableHashSet());
    Each(_ => ((ImmutableHashSet<int>)subject).WithComparer(null));
    EditSet(start.ToImmutableSortedSet(), ImmutableSortedSet<int>.Empty);
    Each(_ => ((ImmutableSortedSet<int>)subject).ToImmutableSortedSet());
}
Sum("sets");

foreach (int[] start in contents)
{
    EditMap(Pairs(start.Distinct()).ToImmutableDictionary(), ImmutableDictionary<int, int>.Empty);
    Each(_ => ((ImmutableDictionary<int, int>)subject).ToImmutableDictionary());
    EditMap(Pairs(start.Distinct()).ToImmutableSortedDictionary(), ImmutableSortedDictionary<int, int>.Empty);
    Each(_ => ((ImmutableSortedDictionary<int, int>)subject).ToImmutableSortedDictionary());
}
Sum("dictionaries");

void EditSet(IImmutableSet<int> set, object none)
{
    (subject, empty) = (set, none);
    Each(items => set.Union(items));
    Each(items => set.Except(items));
    Each(items => set.Intersect(items));
    Each(items => set.SymmetricExcept(items));
    Each(items => (set.IsProperSubsetOf(items), set.IsProperSupersetOf(items), set.SetEquals(items)));
    Each(_ => set.Clear());
    At((i, n) => set.Add(i).Remove(n));
}

void EditMap(IImmutableDictionary<int, int> map, object none)
{
    (subject, empty) = (map, none);
    Each(items => map.AddRange(Pairs(items)));
    Each(items => map.SetItems(Pairs(items)));
    Each(items => map.RemoveRange(items));
    Each(_ => map.Clear());
    At((i, n) => map.Add(i, n));
    At((i, n) => map.SetItem(i, n));
    At((i, _) => map.Remove(i + 1));
}

static IEnumerable<KeyValuePair<int, int>> Pairs(IEnumerable<int> keys) => keys.Select(key => KeyValuePair.Create(key, key));

static T Built<T>(T builder, Action<T> edit)
{
    edit(builder);
    return builder;
}

void Each(Func<int[], object> edit, [CallerArgumentExpression(nameof(edit))] string text = "")
{
    foreach (int[] items in text.StartsWith('_') ? [[]] : contents)
    {
        given = Text(items);
        Note(text, () => edit(items));
    }
}

void At(Func<int, int, object> edit, [CallerArgumentExpression(nameof(edit))] string text = "")
{
    foreach (int index in places)
    {
        foreach (int count in text.StartsWith("(i, _") ? [0] : places)
        {
            given = $"{index},{count}";
            Note(text, () => edit(index, count));
        }
    }
}

void Note(string text, Func<object> edit)
{
    string outcome;
    try
    {
        object result = edit();
        outcome = Text(result) + (result.Equals(subject) ? " same" : result.Equals(empty) ? " Empty" : "");
    }
    catch (Exception failure)
    {
        outcome = $"{failure.GetType().Name} {(failure as ArgumentException)?.ParamName}";
    }
    foreach (char c in outcome)
        digest = digest * 31 + c;
    if (args.Length > 0)
        Console.WriteLine($"{Text(subject)} {given}: {subject.GetType().Name} {text}: {outcome}");
}

void Sum(string name) => Console.WriteLine(args.Length > 0 ? name : $"{name}: {digest:X8}");

static string Text(object value) => value switch
{
    ImmutableArray<int> { IsDefault: true } => "default",
    IEnumerable items => $"[{string.Join(",", items.Cast<object>())}]",
    _ => $"{value}",
};
