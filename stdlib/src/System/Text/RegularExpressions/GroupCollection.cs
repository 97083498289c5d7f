using System.Collections;
using System.Collections.Generic;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

public class GroupCollection : IResultList<Group>, IReadOnlyDictionary<string, Group>
{
    private readonly Group[] _groups;
    private readonly GroupTable _table;

    internal GroupCollection(Match match)
    {
        _groups = match._groups;
        _table = match._regex == null ? new GroupTable() : match._regex._groups;
    }

    public int Count => _groups.Length;

    public bool IsReadOnly => true;

    public IEnumerable<string> Keys => _table.Names.ToArray();

    public IEnumerable<Group> Values => (Group[])_groups.Clone();

    public Group this[int groupnum] => At(_table.Numbers.IndexOf(groupnum));

    public Group this[string groupname] => At(_table.IndexOf(groupname));

    public bool ContainsKey(string key) => _table.IndexOf(key) >= 0;

    public bool TryGetValue(string key, out Group value)
    {
        value = ContainsKey(key) ? this[key] : null;
        return value != null;
    }

    public void CopyTo(Array array, int arrayIndex) => _groups.CopyTo(array, arrayIndex);

    public void CopyTo(Group[] array, int arrayIndex) => _groups.CopyTo(array, arrayIndex);

    public IEnumerator GetEnumerator() => _groups.GetEnumerator();

    IEnumerator<Group> IEnumerable<Group>.GetEnumerator() => ((IEnumerable<Group>)_groups).GetEnumerator();

    IEnumerator<KeyValuePair<string, Group>> IEnumerable<KeyValuePair<string, Group>>.GetEnumerator()
    {
        foreach (Group item in _groups)
            yield return new KeyValuePair<string, Group>(item.Name, item);
    }

    private Group At(int index) => index < 0 ? Group.Absent : _groups[index];
}
