using System.Collections;
using System.Collections.Generic;
using Minics.Regexes;

namespace System.Text.RegularExpressions;

/// <summary>Each match is searched for only when it is needed.</summary>
public class MatchCollection : IResultList<Match>
{
    private readonly List<Match> _found = new List<Match>();
    private readonly Regex _regex;
    private readonly string _input;
    private readonly int _start;
    private bool _isComplete;

    internal MatchCollection(Regex regex, string input, int start)
    {
        _regex = regex;
        _input = input;
        _start = start;
    }

    public int Count => All.Count;
    public bool IsReadOnly => true;
    public bool IsSynchronized => false;
    public object SyncRoot => this;

    private List<Match> All
    {
        get
        {
            Reach(int.MaxValue);
            return _found;
        }
    }

    public virtual Match this[int i] => At(i) ?? throw new ArgumentOutOfRangeException(nameof(i));

    public void CopyTo(Array array, int arrayIndex) => ((ICollection)All).CopyTo(array, arrayIndex);
    public void CopyTo(Match[] array, int arrayIndex) => All.CopyTo(array, arrayIndex);

    public IEnumerator GetEnumerator() => new ResultEnumerator<Match>(At);
    IEnumerator<Match> IEnumerable<Match>.GetEnumerator() => new ResultEnumerator<Match>(At);

    private Match At(int index) => index >= 0 && Reach(index) ? _found[index] : null;

    private bool Reach(int index)
    {
        while (index >= _found.Count && !_isComplete)
        {
            Match next = _found.Count == 0 ? _regex.Match(_input, _start) : _found[_found.Count - 1].NextMatch();
            _isComplete = !next.Success;
            if (next.Success)
                _found.Add(next);
        }
        return index < _found.Count;
    }
}
