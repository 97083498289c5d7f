using System.Collections;
using System.Collections.Generic;
using System.Globalization;

namespace System;

public abstract class StringComparer : IComparer, IEqualityComparer, IComparer<string>, IEqualityComparer<string>
{
    public static StringComparer Ordinal { get; } = new ByComparison(StringComparison.Ordinal);

    public static StringComparer OrdinalIgnoreCase { get; } = new ByComparison(StringComparison.OrdinalIgnoreCase);

    public static StringComparer InvariantCulture { get; } = new ByComparison(StringComparison.InvariantCulture);

    public static StringComparer InvariantCultureIgnoreCase { get; } =
        new ByComparison(StringComparison.InvariantCultureIgnoreCase);

    public static StringComparer CurrentCulture => new ByComparison(StringComparison.CurrentCulture);

    public static StringComparer CurrentCultureIgnoreCase => new ByComparison(StringComparison.CurrentCultureIgnoreCase);

    public static StringComparer FromComparison(StringComparison comparisonType) => new ByComparison(comparisonType);

    public static StringComparer Create(CultureInfo culture, bool ignoreCase) =>
        ignoreCase ? InvariantCultureIgnoreCase : InvariantCulture;

    public static StringComparer Create(CultureInfo culture, CompareOptions options) =>
        new ByOptions(culture.CompareInfo, options);

    public abstract int Compare(string x, string y);

    public abstract bool Equals(string x, string y);

    public abstract int GetHashCode(string obj);

    public int Compare(object x, object y) =>
        x is string left && y is string right ? Compare(left, right) : Minics.Order.CompareObjects(x, y);

    public new bool Equals(object x, object y) =>
        x is string left && y is string right ? Equals(left, right) : object.Equals(x, y);

    public int GetHashCode(object obj) => obj is string text ? GetHashCode(text) : obj.GetHashCode();

    private sealed class ByComparison : StringComparer
    {
        private readonly StringComparison _comparison;

        public ByComparison(StringComparison comparison) => _comparison = comparison;

        public override int Compare(string x, string y) => string.Compare(x, y, _comparison);

        public override bool Equals(string x, string y) =>
            x == y || (_comparison != StringComparison.Ordinal && Compare(x, y) == 0);

        public override int GetHashCode(string obj)
        {
            ArgumentNullException.ThrowIfNull(obj, nameof(obj));
            return obj.GetHashCode(_comparison);
        }
    }

    private sealed class ByOptions(CompareInfo order, CompareOptions options) : StringComparer
    {
        public override int Compare(string x, string y) => order.Compare(x, y, options);

        public override bool Equals(string x, string y) => Compare(x, y) == 0;

        public override int GetHashCode(string obj) => order.GetHashCode(obj, options);
    }
}
