using System.Collections;
using System.Collections.Generic;
using Minics;
using Minics.Linq;

namespace System.Linq;

public class Lookup<TKey, TElement> : ILookup<TKey, TElement>
{
    private HashTable<TKey, Grouping<TKey, TElement>> _table;

    internal Lookup(IEqualityComparer<TKey> comparer) => _table.Comparer = comparer;

    public int Count => _table.Count;

    public IEnumerable<TElement> this[TKey key] => (IEnumerable<TElement>)Find(key) ?? Array.Empty<TElement>();

    public bool Contains(TKey key) => Find(key) != null;

    public IEnumerable<TResult> ApplyResultSelector<TResult>(Func<TKey, IEnumerable<TElement>, TResult> resultSelector)
    {
        foreach (IGrouping<TKey, TElement> grouping in this)
            yield return resultSelector(grouping.Key, grouping);
    }

    public IEnumerator<IGrouping<TKey, TElement>> GetEnumerator()
    {
        for (int i = 0; i < _table.Used; i++)
            yield return At(i);
    }

    IEnumerator IEnumerable.GetEnumerator() => GetEnumerator();

    internal Grouping<TKey, TElement> At(int index) => _table.Entries[index].Value;

    internal Grouping<TKey, TElement> Find(TKey key)
    {
        int index = _table.FindNullable(key);
        return index < 0 ? null : _table.Entries[index].Value;
    }

    internal Group<TElement> GroupOf(TKey key)
    {
        int index = _table.FindOrAdd(key);
        if (index < 0)
            _table.Entries[index = ~index].Value = new Grouping<TKey, TElement>(key);
        return _table.Entries[index].Value;
    }
}
