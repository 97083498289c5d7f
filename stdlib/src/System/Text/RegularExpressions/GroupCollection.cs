using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class GroupCollection : IResultList<Group>, IReadOnlyDictionary<string, Group>
{
    private readonly Match _match;
    private readonly GroupTable _table;

    /// <summary>Each is made when it is first asked for.</summary>
    private readonly Group[] _groups;

    internal GroupCollection(Match match)
    {
        _match = match;
        _table = match.Table;
        _groups = new Group[_table.Names.Count];
    }

    public int Count => _groups.Length;
    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => _match;
    public IEnumerable<string> Keys => _table.Names.ToArray();

    public IEnumerable<Group> Values
    {
        get
        {
            var groups = new Group[Count];
            CopyTo(groups, 0);
            return groups;
        }
    }

    public Group this[int groupnum] => At(_table.IndexOf(groupnum));

    public Group this[string groupname] => _match.Success ? At(_match._regex.IndexOfGroup(groupname)) : Group.Absent;

    public bool ContainsKey(string key) => this[key] != Group.Absent;

    public bool TryGetValue(string key, out Group value)
    {
        value = ContainsKey(key) ? this[key] : null;
        return value != null;
    }

    public void CopyTo(Array array, int arrayIndex) => Results.CopyTo<Group>(this, array, arrayIndex);
    public void CopyTo(Group[] array, int arrayIndex) => Results.CopyTo<Group>(this, array, arrayIndex);

    public IEnumerator GetEnumerator() => ((IEnumerable<Group>)this).GetEnumerator();

    IEnumerator<Group> IEnumerable<Group>.GetEnumerator() =>
        new ResultEnumerator<Group>(index => index < Count ? At(index) : null);

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator() =>
        new Pairs(((IEnumerable<Group>)this).GetEnumerator());

    private Group At(int index) =>
        index < 0 ? Group.Absent : index == 0 ? _match : _groups[index] ??= _match.MakeGroup(index);

    /// <summary>Without its item type, it gives the groups alone.</summary>
    private sealed class Pairs(IEnumerator<Group> groups) : IEnumerator<KeyValuePair<string, Group>>
    {
        public KeyValuePair<string, Group> Current => new(groups.Current.Name, groups.Current);

        object IEnumerator.Current => groups.Current;

        public bool MoveNext() => groups.MoveNext();
        public void Reset() => groups.Reset();
        public void Dispose() { }
    }
}
