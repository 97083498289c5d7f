using System;
using System.Collections.Generic;
using System.Linq;

namespace Minics.Linq;

/// <summary>Concat, Append and Prepend. A chain of chains is walked with no recursion, however it was built up.</summary>
internal sealed class Chain<T> : Stage<T>
{
    private readonly IEnumerable<T> _first;
    private readonly IEnumerable<T> _second;
    private readonly Joint _joint;
    private List<IEnumerable<T>> _pending;
    private Cursor<T> _cursor;

    public Chain(IEnumerable<T> first, IEnumerable<T> second, Joint joint)
    {
        _first = first;
        _second = second;
        _joint = joint;
    }

    public override bool MoveNext()
    {
        if (_pending == null && _progress == Progress.Fresh)
            _pending = new List<IEnumerable<T>> { _second, _first };
        while (_progress != Progress.Finished)
        {
            if (_progress == Progress.Running)
            {
                if (_cursor.MoveNext())
                {
                    Item = _cursor.Current;
                    return true;
                }
                _progress = Progress.Fresh;
                _cursor.Dispose();
            }
            if (_pending.Count == 0)
                break;
            IEnumerable<T> next = _pending[_pending.Count - 1];
            _pending.RemoveAt(_pending.Count - 1);
            for (; next is Chain<T> chain; next = chain._first)
                _pending.Add(chain._second);
            _cursor = new Cursor<T>(next);
            _progress = Progress.Running;
        }
        return false;
    }

    public override void Dispose()
    {
        bool isOpen = _progress == Progress.Running;
        _progress = Progress.Finished;
        if (isOpen)
            _cursor.Dispose();
    }

    public override int KnownCount
    {
        get
        {
            int total = 0;
            foreach (IEnumerable<T> part in Parts(backward: false))
            {
                bool isTyped = _joint == Joint.Concat || part is Stage<T> or ICollection<T>;
                int count = isTyped ? Sequences.KnownCount(part) : -1;
                if (count < 0 || count > int.MaxValue - total)
                    return -1;
                total += count;
            }
            return total;
        }
    }

    public override StageName Name => _joint == Joint.Concat
        ? StageName.Of(_first is Chain<T> { _joint: Joint.Concat } ? "ConcatN" : "Concat2", typeof(T))
        : (_joint == Joint.Append ? _first : _second) is Chain<T> { _joint: not Joint.Concat }
        ? new StageName("AppendPrependN", typeof(T))
        : StageName.Of("AppendPrepend1", typeof(T));

    public override int Count() => Parts(backward: false).Sum(
        part => _joint == Joint.Concat && Sequences.KnownCount(part) is >= 0 and var count ? count : part.Count());

    public override void AddTo(List<T> list)
    {
        list.Expect(KnownCount);
        foreach (IEnumerable<T> part in Parts(backward: false))
            Sequences.AddTo(part, list);
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        if (_first is not Chain<T> && _second is not Chain<T>)
            return Push.Into(_first, ref sink) && Push.Into(_second, ref sink);
        foreach (IEnumerable<T> part in Parts(backward: false))
        {
            if (!Push.Into(part, ref sink))
                return false;
        }
        return true;
    }

    public override bool Contains(T value) => Parts(backward: false).Any(part => part.Contains(value));

    public override bool TryAt(int index, out T found)
    {
        if (index > 0 && _joint == Joint.Prepend && _second is not Chain<T>)
            return Sequences.TryAt(_second, index - 1, out found);
        if (index > 0 && _joint == Joint.Append)
            return base.TryAt(index, out found);
        found = default;
        foreach (IEnumerable<T> part in Parts(backward: false))
        {
            int count = index == 0 ? -1 : Sequences.KnownCount(part);
            bool mustCount = count < 0 && index > 0;
            if (count >= 0 && index >= count)
                index -= count;
            else if (mustCount ? Sequences.TryWalk(part, ref index, out found) : Sequences.TryAt(part, index, out found))
                return true;
        }
        return false;
    }

    public override bool TryLast(out T found)
    {
        found = default;
        foreach (IEnumerable<T> part in Parts(backward: true))
        {
            if (Sequences.TryLast(part, out found))
                return true;
        }
        return false;
    }

    protected override Stage<T> Copy() => new Chain<T>(_first, _second, _joint);

    /// <summary>The sequences that are not chains.</summary>
    private IEnumerable<IEnumerable<T>> Parts(bool backward)
    {
        var pending = new Stack<IEnumerable<T>>();
        for (IEnumerable<T> next = this; next != null; pending.TryPop(out next))
        {
            for (; next is Chain<T> chain; next = backward ? chain._second : chain._first)
                pending.Push(backward ? chain._first : chain._second);
            yield return next;
        }
    }
}
