using System.Text;
using Minics;

namespace System.Globalization;

public sealed partial class CompareInfo
{
    private const CompareOptions SearchOptions = CompareOptions.IgnoreCase | CompareOptions.IgnoreNonSpace
        | CompareOptions.IgnoreSymbols | CompareOptions.IgnoreKanaType | CompareOptions.IgnoreWidth;

    internal const CompareOptions SortOptions =
        SearchOptions | CompareOptions.NumericOrdering | CompareOptions.StringSort;

    internal CompareInfo(string name)
    {
        Name = name;
        Order = Collation.Of(name);
    }

    public string Name { get; }

    public int LCID => CultureInfo.IdentifierOf(Name);

    internal nint Order { get; }

    public static CompareInfo GetCompareInfo(string name) => CultureInfo.GetCultureInfo(name).CompareInfo;

    public static CompareInfo GetCompareInfo(int culture)
    {
        const int CustomDefault = 0x0C00, CustomUnspecified = 0x1000;
        if (culture is CustomDefault or CustomUnspecified)
            throw new ArgumentException("Customized cultures cannot be passed by LCID, only by name.", nameof(culture));
        return CultureInfo.GetCultureInfo(culture).CompareInfo;
    }

    public static bool IsSortable(char ch) => IsSortable(new ReadOnlySpan<char>(ref ch, 1));

    public static bool IsSortable(Rune value) => IsSortable(value.ToString());

    public static bool IsSortable(string text)
    {
        ArgumentNullException.ThrowIfNull(text, nameof(text));
        return IsSortable(text.AsSpan());
    }

    public static bool IsSortable(ReadOnlySpan<char> text)
    {
        string whole = text.ToString();
        for (int i = 0; i < whole.Length && !Cultures.IsInvariantMode(); i += char.IsSurrogatePair(whole, i) ? 2 : 1)
        {
            UnicodeCategory category = char.GetUnicodeCategory(whole, i);
            if (category is UnicodeCategory.Surrogate or UnicodeCategory.PrivateUse or UnicodeCategory.OtherNotAssigned)
                return false;
        }
        return !text.IsEmpty;
    }

    public int Compare(string string1, string string2) => Compare(string1, string2, CompareOptions.None);

    public int Compare(string string1, string string2, CompareOptions options)
    {
        if ((object)string1 != null && (object)string2 != null)
            return Compare(string1.AsSpan(), string2.AsSpan(), options);
        CheckOrdinal(options);
        return string.CompareOrdinal(string1, string2);
    }

    public int Compare(
        ReadOnlySpan<char> string1, ReadOnlySpan<char> string2, CompareOptions options = CompareOptions.None)
    {
        if ((options & ~SortOptions) == 0)
            return Collation.Compare(
                Order, ref string1._reference, string1.Length, ref string2._reference, string2.Length, options);
        CheckOrdinal(options);
        return Chars.Compare(string1, string2, OrdinalComparison(options));
    }

    public int Compare(string string1, int offset1, string string2, int offset2) =>
        Compare(string1, offset1, string2, offset2, CompareOptions.None);

    public int Compare(string string1, int offset1, string string2, int offset2, CompareOptions options) =>
        Compare(
            string1,
            offset1,
            string1?.Length - offset1 ?? 0,
            string2,
            offset2,
            string2?.Length - offset2 ?? 0,
            options);

    public int Compare(string string1, int offset1, int length1, string string2, int offset2, int length2) =>
        Compare(string1, offset1, length1, string2, offset2, length2, CompareOptions.None);

    public int Compare(
        string string1, int offset1, int length1, string string2, int offset2, int length2, CompareOptions options)
    {
        if (length1 < 0 || length2 < 0)
            throw new ArgumentOutOfRangeException(
                length1 < 0 ? nameof(length1) : nameof(length2), "Positive number required.");
        if (offset1 < 0 || offset2 < 0)
            throw new ArgumentOutOfRangeException(
                offset1 < 0 ? nameof(offset1) : nameof(offset2), "Positive number required.");
        ReadOnlySpan<char> first = Part(string1, offset1, length1, nameof(string1));
        ReadOnlySpan<char> second = Part(string2, offset2, length2, nameof(string2));
        return string1 == null || string2 == null
            ? Compare(string1, string2, options)
            : Compare(first, second, options);
    }

    public int GetHashCode(string source, CompareOptions options)
    {
        ArgumentNullException.ThrowIfNull(source, nameof(source));
        return GetHashCode(source.AsSpan(), options);
    }

    public int GetHashCode(ReadOnlySpan<char> source, CompareOptions options) =>
        (options & ~SortOptions) == 0
            ? Hashes.Collated(Order, source, options)
            : Hashes.Of(source, OrdinalComparison(options));

    public override bool Equals(object value) => value is CompareInfo other && Name == other.Name;

    public override int GetHashCode() => Name.GetHashCode();

    public override string ToString() => "CompareInfo - " + Name;

    internal static Exception BadOptions() => new ArgumentException("Value of flags is invalid.", "options");

    private static ReadOnlySpan<char> Part(string text, int offset, int length, string parameter) =>
        offset <= text.AsSpan().Length - length
            ? text.AsSpan(offset, length)
            : throw new ArgumentOutOfRangeException(
                parameter, "Offset and length must refer to a position in the string.");

    /// <summary>An ordinal option stands alone.</summary>
    private static void CheckOrdinal(CompareOptions options)
    {
        if ((options & CompareOptions.Ordinal) != 0 && options != CompareOptions.Ordinal)
            throw new ArgumentException("CompareOption.Ordinal cannot be used with other options.", nameof(options));
        if ((options & ~SortOptions) != 0)
            OrdinalComparison(options);
    }

    private static StringComparison OrdinalComparison(CompareOptions options) => options switch
    {
        CompareOptions.Ordinal => StringComparison.Ordinal,
        CompareOptions.OrdinalIgnoreCase => StringComparison.OrdinalIgnoreCase,
        _ => throw BadOptions()
    };
}
