using System.Collections.Generic;
using Minics;

namespace System.Globalization;

public class StringInfo
{
    private int[] _starts;

    public StringInfo() : this("") { }

    public StringInfo(string value) => String = value;

    public string String
    {
        get;
        set
        {
            ArgumentNullException.ThrowIfNull(value, nameof(value));
            field = value;
            _starts = null;
        }
    }

    public int LengthInTextElements => Starts.Length;

    private int[] Starts => _starts ??= ParseCombiningCharacters(String);

    public static string GetNextTextElement(string str) => GetNextTextElement(str, 0);

    public static string GetNextTextElement(string str, int index)
    {
        int length = GetNextTextElementLength(str, index);
        return str.Substring(index, length);
    }

    public static int GetNextTextElementLength(string str) => GetNextTextElementLength(str, 0);

    public static int GetNextTextElementLength(string str, int index) => GetNextTextElementLength(From(str, index));

    public static int GetNextTextElementLength(ReadOnlySpan<char> str) =>
        Clusters.Length(ref str._reference, str.Length);

    public static TextElementEnumerator GetTextElementEnumerator(string str) => GetTextElementEnumerator(str, 0);

    public static TextElementEnumerator GetTextElementEnumerator(string str, int index) =>
        new TextElementEnumerator(From(str, index).ToString());

    public static int[] ParseCombiningCharacters(string str)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        var starts = new List<int>();
        for (int at = 0; at < str.Length; at += GetNextTextElementLength(str.AsSpan(at)))
            starts.Add(at);
        return starts.ToArray();
    }

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] starts = Starts;
        if ((uint)startingTextElement >= (uint)starts.Length)
            throw OutOfRange(nameof(startingTextElement), startingTextElement);
        if ((uint)lengthInTextElements > (uint)(starts.Length - startingTextElement))
            throw OutOfRange(nameof(lengthInTextElements), lengthInTextElements);
        int end = startingTextElement + lengthInTextElements;
        return String[starts[startingTextElement]..(end == starts.Length ? String.Length : starts[end])];
    }

    public override bool Equals(object value) => value is StringInfo other && String == other.String;

    public override int GetHashCode() => String.GetHashCode();

    private static Exception OutOfRange(string parameter, int value) =>
        new ArgumentOutOfRangeException(parameter, value, "Specified argument was out of the range of valid values.");

    private static ReadOnlySpan<char> From(string str, int index)
    {
        ArgumentNullException.ThrowIfNull(str, nameof(str));
        return (uint)index <= (uint)str.Length ? str.AsSpan(index) : throw Errors.IndexMustBeAtMost(nameof(index));
    }
}
