using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>Skip and Take over any sequence.</summary>
internal sealed class Window<T> : Transform<T, T>
{
    public const long Unlimited = long.MaxValue;
    private readonly int _skip;
    private readonly long _limit;
    private long _taken;

    public Window(IEnumerable<T> source, int skip, long limit) : base(source)
    {
        _skip = skip;
        _limit = limit;
    }

    public override bool MoveNext()
    {
        if (_taken >= _limit)
            return End();
        if (_progress != Progress.Running)
        {
            if (!Open())
                return false;
            for (int i = 0; i < _skip; i++)
            {
                if (!_cursor.MoveNext())
                    return End();
            }
        }
        if (!_cursor.MoveNext())
            return End();
        _taken++;
        Item = _cursor.Current;
        return true;
    }

    protected override Stage<T> Copy() => new Window<T>(Source, _skip, _limit);
}
