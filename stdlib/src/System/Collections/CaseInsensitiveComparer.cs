using System.Globalization;

namespace System.Collections;

public class CaseInsensitiveComparer : IComparer
{
    private readonly CompareInfo _order;

    public CaseInsensitiveComparer() : this(CultureInfo.CurrentCulture) { }

    public CaseInsensitiveComparer(CultureInfo culture) =>
        _order = (culture ?? throw new ArgumentNullException(nameof(culture))).CompareInfo;

    public static CaseInsensitiveComparer Default => new CaseInsensitiveComparer();

    public static CaseInsensitiveComparer DefaultInvariant => new CaseInsensitiveComparer(CultureInfo.InvariantCulture);

    public int Compare(object a, object b) =>
        a is string left && b is string right
            ? _order.Compare(left, right, CompareOptions.IgnoreCase)
            : Comparer.Default.Compare(a, b);
}
