using System.Globalization;
using Minics;

namespace System.Collections;

public sealed class Comparer : IComparer, ISerializableOnDotNet
{
    public static readonly Comparer Default = new Comparer(CultureInfo.CurrentCulture);
    public static readonly Comparer DefaultInvariant = new Comparer(CultureInfo.InvariantCulture);

    private readonly CultureInfo _culture;

    public Comparer(CultureInfo culture) => _culture = culture ?? throw new ArgumentNullException(nameof(culture));

    public int Compare(object a, object b) =>
        a is string left && b is string right ? _culture.CompareInfo.Compare(left, right) : Order.CompareObjects(a, b);
}
