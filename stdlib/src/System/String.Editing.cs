using System.Globalization;
using System.Runtime.CompilerServices;
using System.Text;
using Minics;
using Minics.Searches;

namespace System;

public sealed partial class String
{
    public string Substring(int startIndex) => Substring(startIndex, _length - startIndex);

    public string Substring(int startIndex, int length)
    {
        if ((ulong)(uint)startIndex + (uint)length > (uint)_length)
            BadSubstring(startIndex, length, _length);
        return length == _length ? this : FromChars(ref Unsafe.Add(ref _firstChar, startIndex), length);
    }

    public string Insert(int startIndex, string value)
    {
        ArgumentNullException.ThrowIfNull(value, nameof(value));
        ArgumentOutOfRangeException.ThrowIfGreaterThan((uint)startIndex, (uint)_length, nameof(startIndex));
        return Concat(this.AsSpan(0, startIndex), value, this.AsSpan(startIndex));
    }

    public string Remove(int startIndex)
    {
        if (startIndex < 0)
            throw new ArgumentOutOfRangeException(nameof(startIndex), "StartIndex cannot be less than zero.");
        if (startIndex > _length)
            throw new ArgumentOutOfRangeException(
                nameof(startIndex), "startIndex cannot be larger than length of string.");
        return Substring(0, startIndex);
    }

    public string Remove(int startIndex, int count)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, nameof(startIndex));
        ArgumentOutOfRangeException.ThrowIfNegative(count, nameof(count));
        ArgumentOutOfRangeException.ThrowIfGreaterThan(count, _length - startIndex, nameof(count));
        return Concat(this.AsSpan(0, startIndex), this.AsSpan(startIndex + count));
    }

    public string PadLeft(int totalWidth) => PadLeft(totalWidth, ' ');

    public string PadLeft(int totalWidth, char paddingChar) => Padded(totalWidth, paddingChar, totalWidth - _length);

    public string PadRight(int totalWidth) => PadRight(totalWidth, ' ');

    public string PadRight(int totalWidth, char paddingChar) => Padded(totalWidth, paddingChar, 0);

    public string Replace(char oldChar, char newChar)
    {
        if (!Contains(oldChar))
            return this;
        string result = Allocate(_length);
        Bulk.Replace(
            ref Bulk.Start<char>(this), _length, ref Bulk.Start<char>(result), _length, oldChar, newChar, sizeof(char));
        return result;
    }

    public string Replace(string oldValue, string newValue) => ReplaceUnits(oldValue, newValue, false);

    public string Replace(string oldValue, string newValue, StringComparison comparisonType)
    {
        bool ignoreCase = Minics.Chars.IgnoresCase(comparisonType);
        return comparisonType >= StringComparison.Ordinal
            ? ReplaceUnits(oldValue, newValue, ignoreCase)
            : ReplaceInOrder(oldValue, newValue, Collation.For(comparisonType), ignoreCase);
    }

    public string Replace(string oldValue, string newValue, bool ignoreCase, CultureInfo culture) =>
        ReplaceInOrder(oldValue, newValue, culture?.CompareInfo.Order ?? Collation.Current, ignoreCase);

    public string ReplaceLineEndings() => ReplaceLineEndings("\n");

    public string ReplaceLineEndings(string replacementText)
    {
        ArgumentNullException.ThrowIfNull(replacementText, nameof(replacementText));
        var edits = new Edits(stackalloc Edits.Part[Edits.Few]);
        var finder = new CharFinder(this, Minics.Chars.LineEndings);
        for (int place; (place = finder.Next()) >= 0;)
        {
            int width = Minics.Chars.LineEndingWidth(this, place);
            if (width == 2)
                finder.Next();
            if (!this.AsSpan(place, width).SequenceEqual(replacementText))
                edits.Add(place, width);
        }
        return edits.Apply(this, replacementText) ?? this;
    }

    public string ToUpper() => Cases.Changed(this, true, Cases.Current);

    public string ToUpper(CultureInfo culture) =>
        Cases.Changed(this, true, culture?.TextInfo.CaseRules ?? Cases.Current);

    public string ToUpperInvariant() => Cases.Changed(this, true, CaseRules.Invariant);

    public string ToLower() => Cases.Changed(this, false, Cases.Current);

    public string ToLower(CultureInfo culture) =>
        Cases.Changed(this, false, culture?.TextInfo.CaseRules ?? Cases.Current);

    public string ToLowerInvariant() => Cases.Changed(this, false, CaseRules.Invariant);

    public string Trim() => Trimmed(default(ReadOnlySpan<char>), true, true);

    public string Trim(char trimChar) => Trimmed(new ReadOnlySpan<char>(ref trimChar, 1), true, true);

    public string Trim(params char[] trimChars) => Trimmed(trimChars, true, true);

    public string TrimStart() => Trimmed(default(ReadOnlySpan<char>), true, false);

    public string TrimStart(char trimChar) => Trimmed(new ReadOnlySpan<char>(ref trimChar, 1), true, false);

    public string TrimStart(params char[] trimChars) => Trimmed(trimChars, true, false);

    public string TrimEnd() => Trimmed(default(ReadOnlySpan<char>), false, true);

    public string TrimEnd(char trimChar) => Trimmed(new ReadOnlySpan<char>(ref trimChar, 1), false, true);

    public string TrimEnd(params char[] trimChars) => Trimmed(trimChars, false, true);

    public string[] Split(params char[] separator) => Split(separator, int.MaxValue, StringSplitOptions.None);

    public string[] Split(params ReadOnlySpan<char> separator) =>
        Splitter.Split(this, separator, int.MaxValue, StringSplitOptions.None);

    public string[] Split(char[] separator, int count) => Split(separator, count, StringSplitOptions.None);

    public string[] Split(char[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(char[] separator, int count, StringSplitOptions options) =>
        Splitter.Split(this, separator, count, options);

    public string[] Split(char separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(char separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Splitter.Split(this, new ReadOnlySpan<char>(ref separator, 1), count, options);

    public string[] Split(string separator, StringSplitOptions options = StringSplitOptions.None) =>
        Split(separator, int.MaxValue, options);

    public string[] Split(string separator, int count, StringSplitOptions options = StringSplitOptions.None) =>
        Splitter.Split(this, separator, count, options);

    public string[] Split(string[] separator, StringSplitOptions options) => Split(separator, int.MaxValue, options);

    public string[] Split(string[] separator, int count, StringSplitOptions options) =>
        Splitter.Split(this, separator, count, options);

    public string Normalize() => Normalize(NormalizationForm.FormC);

    public string Normalize(NormalizationForm normalizationForm) => Normalized(normalizationForm, "strInput");

    public bool IsNormalized() => IsNormalized(NormalizationForm.FormC);

    public bool IsNormalized(NormalizationForm normalizationForm) =>
        (object)this == Normalized(normalizationForm, "source");

    /// <summary>This very string, if it is already in the form.</summary>
    private string Normalized(NormalizationForm normalizationForm, string name)
    {
        bool composes = normalizationForm is NormalizationForm.FormC or NormalizationForm.FormKC;
        bool isCompatible = normalizationForm is NormalizationForm.FormKC or NormalizationForm.FormKD;
        if (!composes && !isCompatible && normalizationForm != NormalizationForm.FormD)
            throw new ArgumentException("Invalid normalization form.", nameof(normalizationForm));
        if (!this.AsSpan().ContainsAnyExceptInRange('\0', '\x7F') || Cultures.IsInvariantMode())
            return this;
        if (!Minics.Chars.IsWellFormed(this) || Contains('\uFFFE'))
            throw new ArgumentException("String contains invalid Unicode code points.", name);
        string result = Throw.IfOutOfMemory(Unicode.Normalize(this, composes, isCompatible));
        return result == this ? this : result;
    }

    private string ReplaceUnits(string oldValue, string newValue, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        if (!ignoreCase && oldValue._length == 1 && LengthOf(newValue) == 1)
            return Replace(oldValue._firstChar, newValue._firstChar);
        return Edits.Replace(this, oldValue, newValue, ignoreCase) ?? this;
    }

    /// <summary>A value that the order ignores matches nothing.</summary>
    private string ReplaceInOrder(string oldValue, string newValue, nint order, bool ignoreCase)
    {
        ArgumentException.ThrowIfNullOrEmpty(oldValue, nameof(oldValue));
        CompareOptions options = Collation.Options(ignoreCase);
        var edits = new Edits(stackalloc Edits.Part[Edits.Few]);
        for (int from = 0; ;)
        {
            int found = Collation.Search(
                order,
                ref Unsafe.Add(ref _firstChar, from),
                _length - from,
                ref oldValue._firstChar,
                oldValue._length,
                options,
                SearchPlace.First,
                out int length);
            if (length == 0)
                return edits.Apply(this, newValue) ?? this;
            from = edits.Add(from + found, length);
        }
    }

    private string Trimmed(ReadOnlySpan<char> set, bool start, bool end)
    {
        ReadOnlySpan<char> kept = Minics.Chars.Trim(this, set, start, end);
        return kept.Length == _length ? this : Ctor(kept);
    }

    /// <summary>The start is where this text goes in the result.</summary>
    private string Padded(int totalWidth, char c, int start)
    {
        if (totalWidth < 0)
            ArgumentOutOfRangeException.ThrowIfNegative(totalWidth, nameof(totalWidth));
        if (totalWidth <= _length)
            return this;
        string result = Allocate(totalWidth);
        result.Unfinished.Slice(start == 0 ? _length : 0, totalWidth - _length).Fill(c);
        result.Put(start, this);
        return result;
    }

    internal static void BadSubstring(int startIndex, int length, int wholeLength)
    {
        ArgumentOutOfRangeException.ThrowIfNegative(startIndex, nameof(startIndex));
        if (startIndex > wholeLength)
            throw new ArgumentOutOfRangeException(
                nameof(startIndex), "startIndex cannot be larger than length of string.");
        ArgumentOutOfRangeException.ThrowIfNegative(length, nameof(length));
        throw new ArgumentOutOfRangeException(
            nameof(length), "Index and length must refer to a location within the string.");
    }
}
