using System.Text;
using Minics;

namespace System.Globalization;

public sealed partial class CompareInfo
{
    public bool IsPrefix(string source, string prefix) => IsPrefix(source, prefix, CompareOptions.None);

    public bool IsPrefix(string source, string prefix, CompareOptions options) =>
        IsPrefix(Required(source, nameof(source)), Required(prefix, nameof(prefix)), options);

    public bool IsPrefix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options = CompareOptions.None) =>
        IsPrefix(source, prefix, options, out _);

    public bool IsPrefix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> prefix, CompareOptions options, out int matchLength)
    {
        matchLength = 0;
        return prefix.IsEmpty || Search(source, prefix, options, SearchPlace.Prefix, out matchLength) >= 0;
    }

    public bool IsSuffix(string source, string suffix) => IsSuffix(source, suffix, CompareOptions.None);

    public bool IsSuffix(string source, string suffix, CompareOptions options) =>
        IsSuffix(Required(source, nameof(source)), Required(suffix, nameof(suffix)), options);

    public bool IsSuffix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options = CompareOptions.None) =>
        IsSuffix(source, suffix, options, out _);

    public bool IsSuffix(
        ReadOnlySpan<char> source, ReadOnlySpan<char> suffix, CompareOptions options, out int matchLength)
    {
        matchLength = 0;
        return suffix.IsEmpty || Search(source, suffix, options, SearchPlace.Suffix, out matchLength) >= 0;
    }

    public int IndexOf(string source, char value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, char value, CompareOptions options) =>
        IndexOf(Required(source, nameof(source)), new ReadOnlySpan<char>(ref value, 1), options);

    public int IndexOf(string source, char value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Required(source, nameof(source)).Length - startIndex, options);

    public int IndexOf(string source, char value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        FirstWithin(Required(source, nameof(source)), new ReadOnlySpan<char>(ref value, 1), startIndex, count, options);

    public int IndexOf(string source, string value) => IndexOf(source, value, CompareOptions.None);

    public int IndexOf(string source, string value, CompareOptions options) =>
        IndexOf(Required(source, nameof(source)), Required(value, nameof(value)), options);

    public int IndexOf(string source, string value, int startIndex) =>
        IndexOf(source, value, startIndex, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex, CompareOptions options) =>
        IndexOf(source, value, startIndex, Required(source, nameof(source)).Length - startIndex, options);

    public int IndexOf(string source, string value, int startIndex, int count) =>
        IndexOf(source, value, startIndex, count, CompareOptions.None);

    public int IndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        FirstWithin(Required(source, nameof(source)), Required(value, nameof(value)), startIndex, count, options);

    public int IndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value.ToString().AsSpan(), options);

    public int IndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        IndexOf(source, value, options, out _);

    public int IndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options, out int matchLength) =>
        Search(source, value, options, SearchPlace.First, out matchLength);

    public int LastIndexOf(string source, char value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, char value, CompareOptions options) =>
        LastIndexOf(Required(source, nameof(source)), new ReadOnlySpan<char>(ref value, 1), options);

    public int LastIndexOf(string source, char value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);

    public int LastIndexOf(string source, char value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, char value, int startIndex, int count, CompareOptions options) =>
        LastWithin(Required(source, nameof(source)), new ReadOnlySpan<char>(ref value, 1), startIndex, count, options);

    public int LastIndexOf(string source, string value) => LastIndexOf(source, value, CompareOptions.None);

    public int LastIndexOf(string source, string value, CompareOptions options) =>
        LastIndexOf(Required(source, nameof(source)), Required(value, nameof(value)), options);

    public int LastIndexOf(string source, string value, int startIndex) =>
        LastIndexOf(source, value, startIndex, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex, CompareOptions options) =>
        LastIndexOf(source, value, startIndex, startIndex + 1, options);

    public int LastIndexOf(string source, string value, int startIndex, int count) =>
        LastIndexOf(source, value, startIndex, count, CompareOptions.None);

    public int LastIndexOf(string source, string value, int startIndex, int count, CompareOptions options) =>
        LastWithin(Required(source, nameof(source)), Required(value, nameof(value)), startIndex, count, options);

    public int LastIndexOf(ReadOnlySpan<char> source, Rune value, CompareOptions options = CompareOptions.None) =>
        LastIndexOf(source, value.ToString().AsSpan(), options);

    public int LastIndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options = CompareOptions.None) =>
        LastIndexOf(source, value, options, out _);

    public int LastIndexOf(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, CompareOptions options, out int matchLength) =>
        Search(source, value, options, SearchPlace.Last, out matchLength);

    private static ReadOnlySpan<char> Required(string text, string parameter)
    {
        ArgumentNullException.ThrowIfNull(text, parameter);
        return text;
    }

    private int FirstWithin(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, int start, int count, CompareOptions options)
    {
        Throw.IfBadSearchRange(start, count, source.Length);
        int found = IndexOf(source.Slice(start, count), value, options);
        return found < 0 ? found : start + found;
    }

    private int LastWithin(
        ReadOnlySpan<char> source, ReadOnlySpan<char> value, int last, int count, CompareOptions options)
    {
        ReadOnlySpan<char> part = TextSearch.Backward(source, last, count, out int start);
        int found = LastIndexOf(part, value, options);
        return found < 0 ? found : start + found;
    }

    private int Search(
        ReadOnlySpan<char> text, ReadOnlySpan<char> value, CompareOptions options, SearchPlace place, out int length)
    {
        if ((options & ~SearchOptions) == 0)
        {
            return Collation.Search(
                Order,
                ref text._reference,
                text.Length,
                ref value._reference,
                value.Length,
                options,
                place,
                out length);
        }
        StringComparison comparison = OrdinalComparison(options);
        int found = place switch
        {
            SearchPlace.First => TextSearch.IndexOf(text, value, comparison),
            SearchPlace.Last => TextSearch.LastIndexOf(text, value, comparison),
            SearchPlace.Prefix => TextSearch.StartsWith(text, value, comparison) ? 0 : -1,
            _ => TextSearch.EndsWith(text, value, comparison) ? text.Length - value.Length : -1
        };
        length = found < 0 ? 0 : value.Length;
        return found;
    }
}
