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
    private PartWalk _parts;
    private Cursor<T> _cursor;

    public Chain(IEnumerable<T> first, IEnumerable<T> second, Joint joint)
    {
        _first = first;
        _second = second;
        _joint = joint;
        _parts = Parts(backward: false);
    }

    public override bool MoveNext()
    {
        while (_progress != Progress.Finished)
        {
            if (_progress == Progress.Running)
            {
                if (_cursor.MoveNext(out Item))
                    return true;
                _progress = Progress.Fresh;
                _cursor.Dispose();
            }
            if (!_parts.MoveNext())
                break;
            _cursor = new Cursor<T>(_parts.Current);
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

    public override int Count()
    {
        int total = 0;
        foreach (IEnumerable<T> part in Parts(backward: false))
        {
            int known = _joint == Joint.Concat ? Sequences.KnownCount(part) : -1;
            total = checked(total + (known >= 0 ? known : part.Count()));
        }
        return total;
    }

    public override void AddTo(List<T> list)
    {
        list.Expect(KnownCount);
        foreach (IEnumerable<T> part in Parts(backward: false))
            Sequences.AddTo(part, list);
    }

    public override bool PushInto<TSink>(ref TSink sink)
    {
        foreach (IEnumerable<T> part in Parts(backward: false))
        {
            if (!Push.Into(part, ref sink))
                return false;
        }
        return true;
    }

    public override bool Contains(T value)
    {
        foreach (IEnumerable<T> part in Parts(backward: false))
        {
            if (part.Contains(value))
                return true;
        }
        return false;
    }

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

    private PartWalk Parts(bool backward) => new PartWalk(this, backward);

    /// <summary>Walks the sequences that are not chains.</summary>
    private struct PartWalk(IEnumerable<T> whole, bool backward)
    {
        /// <summary>What is still to come: this, and then what is on the stack, which a chain of two parts never needs.</summary>
        private IEnumerable<T> _next = whole;
        private Stack<IEnumerable<T>> _later;

        public IEnumerable<T> Current { get; private set; }

        public readonly PartWalk GetEnumerator() => this;

        public bool MoveNext()
        {
            IEnumerable<T> part = _next;
            _next = null;
            if (part == null && (_later == null || !_later.TryPop(out part)))
                return false;
            for (; part is Chain<T> chain; part = backward ? chain._second : chain._first)
            {
                if (_next != null)
                    (_later ??= new()).Push(_next);
                _next = backward ? chain._first : chain._second;
            }
            Current = part;
            return true;
        }
    }
}
