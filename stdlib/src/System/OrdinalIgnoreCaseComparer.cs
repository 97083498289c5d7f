using Minics;

namespace System;

internal sealed class OrdinalIgnoreCaseComparer : StringComparer
{
    public override int Compare(string x, string y) =>
        (object)x == null || (object)y == null
            ? string.CompareOrdinal(x, y)
            : Cases.Compare(ref x._firstChar, x._length, ref y._firstChar, y._length);

    public override bool Equals(string x, string y) => Cases.AreSame(x, y);

    public override int GetHashCode(string obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return Hashes.IgnoringCase(ref obj._firstChar, obj._length);
    }
}
