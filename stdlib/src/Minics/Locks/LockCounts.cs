using System.Collections.Generic;

namespace Minics.Locks;

/// <summary>A bag of objects, by identity. It is quickest when the last to come is the first to go.</summary>
internal sealed class LockCounts
{
    private const int Few = 8;

    private readonly Entry[] _few = new Entry[Few];
    private int _fewCount;

    /// <summary>The rest, each with its count. Null while there are none.</summary>
    private Dictionary<object, int> _many;

    public bool IsEmpty => _fewCount == 0 && _many == null;

    public bool Contains(object gate) => IndexOf(gate) >= 0 || _many != null && _many.ContainsKey(gate);

    public void Add(object gate)
    {
        if (_fewCount < Few)
            _few[_fewCount++].Gate = gate;
        else
            AddToMany(gate);
    }

    public bool Remove(object gate)
    {
        int index = IndexOf(gate);
        if (index < 0)
            return _many != null && RemoveFromMany(gate);
        _fewCount--;
        _few[index] = _few[_fewCount];
        _few[_fewCount] = default;
        return true;
    }

    private int IndexOf(object gate)
    {
        int index = _fewCount - 1;
        while (index >= 0 && _few[index].Gate != gate)
            index--;
        return index;
    }

    private void AddToMany(object gate)
    {
        _many ??= new Dictionary<object, int>(ReferenceEqualityComparer.Instance);
        _many.TryGetValue(gate, out int count);
        _many[gate] = count + 1;
    }

    private bool RemoveFromMany(object gate)
    {
        if (!_many.Remove(gate, out int count))
            return false;
        if (count > 1)
            _many[gate] = count - 1;
        else if (_many.Count == 0)
            _many = null;
        return true;
    }

    /// <summary>A store into an array of these needs no test of its type.</summary>
    private struct Entry
    {
        public object Gate;
    }
}
