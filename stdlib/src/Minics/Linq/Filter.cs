using System;
using System.Collections.Generic;

namespace Minics.Linq;

internal sealed class Filter<T> : Transform<T, T>
{
    public readonly Func<T, bool> Predicate;

    public Filter(IEnumerable<T> source, Func<T, bool> predicate) : base(source) => Predicate = predicate;

    public override bool MoveNext()
    {
        if (_progress != Progress.Running && !Open())
            return false;
        while (_cursor.MoveNext())
        {
            T item = _cursor.Current;
            if (Predicate(item))
            {
                Item = item;
                return true;
            }
        }
        return End();
    }

    protected override Stage<T> Copy() => new Filter<T>(Source, Predicate);
}
