namespace System;

internal sealed class OrdinalCaseSensitiveComparer : StringComparer
{
    public override int Compare(string x, string y) => string.CompareOrdinal(x, y);

    public override bool Equals(string x, string y) => x == y;

    public override int GetHashCode(string obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return obj.GetHashCode();
    }
}
