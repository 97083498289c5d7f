using Minics;

namespace System;

internal sealed class OrdinalIgnoreCaseComparer : StringComparer
{
    public override int Compare(string x, string y) => string.Compare(x, y, StringComparison.OrdinalIgnoreCase);

    public override bool Equals(string x, string y) => Cases.AreSame(x, y);

    public override int GetHashCode(string obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return Hashes.IgnoringCase(ref obj._firstChar, obj._length);
    }
}
