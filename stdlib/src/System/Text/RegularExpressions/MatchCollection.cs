using System.Collections;
using System.Collections.Generic;
using Minics;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

/// <summary>Each match is searched for only when it is needed.</summary>
public class MatchCollection : IResultList<Match>
{
    private readonly List<Match> _found = new List<Match>();
    private readonly Func<Match> _findFirst;
    private bool _isComplete;

    internal MatchCollection(Func<Match> findFirst) => _findFirst = findFirst;

    public int Count
    {
        get
        {
            Reach(int.MaxValue);
            return _found.Count;
        }
    }

    public bool IsReadOnly => true;

    public virtual Match this[int i] => i >= 0 && Reach(i) ? _found[i] : throw new ArgumentOutOfRangeException(nameof(i));

    public void CopyTo(Match[] array, int arrayIndex) => Untyped.CopyTo<Match>(this, array, arrayIndex);

    public IEnumerator GetEnumerator() => ((IEnumerable<Match>)this).GetEnumerator();

    IEnumerator<Match> IEnumerable<Match>.GetEnumerator()
    {
        for (int i = 0; Reach(i); i++)
            yield return _found[i];
    }

    private bool Reach(int index)
    {
        while (index >= _found.Count && !_isComplete)
        {
            Match next = _found.Count == 0 ? _findFirst() : _found[_found.Count - 1].NextMatch();
            _isComplete = !next.Success;
            if (next.Success)
                _found.Add(next);
        }
        return index < _found.Count;
    }
}
