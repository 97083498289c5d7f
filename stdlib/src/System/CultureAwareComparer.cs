using System.Globalization;

namespace System;

internal sealed class CultureAwareComparer(CompareInfo order, CompareOptions options) : StringComparer
{
    public CompareInfo Order => order;

    public CompareOptions Options => options;

    public override int Compare(string x, string y) => order.Compare(x, y, options);

    public override bool Equals(string x, string y) => x == y || Compare(x, y) == 0;

    public override int GetHashCode(string obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return order.GetHashCode(obj.AsSpan(), options);
    }

    public override bool Equals(object obj) =>
        obj is CultureAwareComparer other && options == other.Options && order.Equals(other.Order);

    public override int GetHashCode() => order.GetHashCode() ^ (int)options;
}
