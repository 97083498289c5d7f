using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Skip and Take over a sequence with a length, which never visits the elements skipped.</summary>
internal sealed class IndexedWindow<T> : Stage<T>
{
    private readonly IEnumerable<T> _source;
    private readonly int _skip;
    private readonly int _limit;
    private int _taken;

    public IndexedWindow(IEnumerable<T> source, int skip, int limit)
    {
        _source = source;
        _skip = skip;
        _limit = limit;
    }

    public override int Length => Math.Min(Math.Max(Sequences.Length(_source) - _skip, 0), _limit);

    public bool RunsCallbacks => _source is Stage<T> and not (Counter or Repetition<T>);

    public override T At(int index) => Sequences.At(_source, _skip + index);

    /// <summary>A window of a window reads the source directly, so a chain of them stays flat.</summary>
    public IndexedWindow<T> Narrowed(int skip, int limit) =>
        new IndexedWindow<T>(
            _source, (int)Math.Min((long)_skip + skip, int.MaxValue), Math.Min(Math.Max(_limit - skip, 0), limit));

    public override bool MoveNext()
    {
        if (_progress == Progress.Finished || _taken >= Length)
            return false;
        Item = At(_taken++);
        return true;
    }

    public override StageName Name => _source is Stage<T> stage ? stage.Name.Sliced() : StageName.Of("IListSkipTake", typeof(T));

    protected override Stage<T> Copy() => new IndexedWindow<T>(_source, _skip, _limit);
}
