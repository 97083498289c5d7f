using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class GroupCollection : IResultList<Group>, IReadOnlyDictionary<string, Group>
{
    private readonly Group[] _groups;
    private readonly GroupTable _table;

    internal GroupCollection(Match match)
    {
        _table = match._regex == null ? new GroupTable() : match._regex._groups;
        _groups = new Group[_table.Names.Count];
        _groups[0] = match;
        for (int i = 1; i < _groups.Length; i++)
            _groups[i] = new Group(match._text, _table.Names[i], match.BoundsOf(i));
    }

    public int Count => _groups.Length;
    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => _groups[0];
    public IEnumerable<string> Keys => _table.Names.ToArray();
    public IEnumerable<Group> Values => (Group[])_groups.Clone();

    public Group this[int groupnum] => At(_table.IndexOf(groupnum));

    public Group this[string groupname] =>
        _groups[0].Success ? At(((Match)_groups[0])._regex.IndexOfGroup(groupname)) : Group.Absent;

    public bool ContainsKey(string key) => this[key] != Group.Absent;

    public bool TryGetValue(string key, out Group value)
    {
        value = ContainsKey(key) ? this[key] : null;
        return value != null;
    }

    public void CopyTo(Array array, int arrayIndex) => Results.CopyTo(_groups, array, arrayIndex);
    public void CopyTo(Group[] array, int arrayIndex) => Results.CopyTo(_groups, array, arrayIndex);

    public IEnumerator GetEnumerator() => ((IEnumerable<Group>)this).GetEnumerator();

    IEnumerator<Group> IEnumerable<Group>.GetEnumerator() =>
        new ResultEnumerator<Group>(index => index < _groups.Length ? _groups[index] : null);

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator() =>
        new Pairs(((IEnumerable<Group>)this).GetEnumerator());

    private Group At(int index) => index < 0 ? Group.Absent : _groups[index];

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
