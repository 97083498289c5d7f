using System.Collections;
using System.Collections.Generic;
using System.Globalization;
using Minics;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    private static StringComparer s_ordinal;
    private static StringComparer s_ordinalIgnoreCase;
    private static StringComparer s_invariant;
    private static StringComparer s_invariantIgnoreCase;

    public static StringComparer Ordinal => s_ordinal ?? Once.Set(ref s_ordinal, new OrdinalCaseSensitiveComparer());

    public static StringComparer OrdinalIgnoreCase =>
        s_ordinalIgnoreCase ?? Once.Set(ref s_ordinalIgnoreCase, new OrdinalIgnoreCaseComparer());

    public static StringComparer InvariantCulture =>
        s_invariant ?? Once.Set(ref s_invariant, Create(CultureInfo.InvariantCulture, false));

    public static StringComparer InvariantCultureIgnoreCase =>
        s_invariantIgnoreCase ?? Once.Set(ref s_invariantIgnoreCase, Create(CultureInfo.InvariantCulture, true));

    public static StringComparer CurrentCulture => Create(CultureInfo.CurrentCulture, false);

    public static StringComparer CurrentCultureIgnoreCase => Create(CultureInfo.CurrentCulture, true);

    public static StringComparer FromComparison(StringComparison comparisonType)
    {
        bool ignoreCase = Chars.IgnoresCase(comparisonType);
        return comparisonType switch
        {
            < StringComparison.InvariantCulture => Create(CultureInfo.CurrentCulture, ignoreCase),
            < StringComparison.Ordinal => ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture,
            _ => ignoreCase ? OrdinalIgnoreCase : Ordinal
        };
    }

    public static StringComparer Create(CultureInfo culture, bool ignoreCase) =>
        Create(culture, Collation.Options(ignoreCase));

    public static StringComparer Create(CultureInfo culture, CompareOptions options)
    {
        ArgumentNullException.ThrowIfNull(culture, nameof(culture));
        return (options & ~CompareInfo.SortOptions) == 0
            ? new CultureAwareComparer(culture.CompareInfo, options)
            : throw CompareInfo.BadOptions();
    }

    public static bool IsWellKnownOrdinalComparer(IEqualityComparer<string> comparer, out bool ignoreCase)
    {
        ignoreCase = comparer is OrdinalIgnoreCaseComparer;
        return ignoreCase || comparer is OrdinalCaseSensitiveComparer || comparer == EqualityComparer<string>.Default;
    }

    public static bool IsWellKnownCultureAwareComparer(
        IEqualityComparer<string> comparer, out CompareInfo compareInfo, out CompareOptions compareOptions)
    {
        var known = comparer as CultureAwareComparer;
        compareInfo = known?.Order;
        compareOptions = known?.Options ?? CompareOptions.None;
        return known != null;
    }

    public abstract int Compare(string x, string y);

    public abstract bool Equals(string x, string y);

    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y)
    {
        if (x is string left && y is string right)
            return Compare(left, right);
        if (x != y && x != null && y != null && x is not IComparable)
            throw new ArgumentException("At least one object must implement IComparable.");
        return Order.CompareObjects(x, y);
    }

    public new bool Equals(object x, object y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);

    public int GetHashCode(object obj)
    {
        ArgumentNullException.ThrowIfNull(obj, nameof(obj));
        return obj is string text ? GetHashCode(text) : obj.GetHashCode();
    }
}
