using System;
using System.Collections.Generic;

namespace Minics.Linq;

/// <summary>A stage that is an iterator block on .NET. Like one, it closes its source and ends as soon as anything throws.</summary>
internal abstract class Block<TSource, TResult>(IEnumerable<TSource> source) : Transform<TSource, TResult>(source)
{
    public sealed override bool MoveNext()
    {
        bool hasNext = false;
        try
        {
            hasNext = Advance();
            return hasNext;
        }
        finally
        {
            if (!hasNext)
                Dispose();
        }
    }

    /// <summary>The visitor runs while the source is still open.</summary>
    public sealed override bool TryVisit(int index, Action<TResult> visit)
    {
        foreach (TResult item in new Cursor<TResult>(this))
        {
            if (index-- == 0)
            {
                visit(item);
                return true;
            }
        }
        return false;
    }

    protected abstract bool Advance();
}
