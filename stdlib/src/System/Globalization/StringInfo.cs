using System.Collections.Generic;
using Minics;

namespace System.Globalization;

public class StringInfo
{
    public StringInfo() : this("") { }

    public StringInfo(string value) => String = value ?? throw new ArgumentNullException(nameof(value));

    public string String { get; set; }
    public int LengthInTextElements => ParseCombiningCharacters(String).Length;

    public static string GetNextTextElement(string str) => GetNextTextElement(str, 0);

    public static string GetNextTextElement(string str, int index) => str.Substring(index, GetNextTextElementLength(str, index));

    public static int GetNextTextElementLength(string str) => GetNextTextElementLength(str, 0);

    public static int GetNextTextElementLength(string str, int index) => Graphemes.Length(str.AsSpan(index));

    public static int GetNextTextElementLength(ReadOnlySpan<char> str) => Graphemes.Length(str);

    public static TextElementEnumerator GetTextElementEnumerator(string str) => GetTextElementEnumerator(str, 0);

    public static TextElementEnumerator GetTextElementEnumerator(string str, int index) =>
        new TextElementEnumerator(str[index..]);

    public static int[] ParseCombiningCharacters(string str)
    {
        var starts = new List<int>();
        for (int at = 0; at < str.Length; at += GetNextTextElementLength(str, at))
            starts.Add(at);
        return starts.ToArray();
    }

    public string SubstringByTextElements(int startingTextElement) =>
        SubstringByTextElements(startingTextElement, LengthInTextElements - startingTextElement);

    public string SubstringByTextElements(int startingTextElement, int lengthInTextElements)
    {
        int[] starts = ParseCombiningCharacters(String);
        if ((uint)startingTextElement >= (uint)starts.Length)
            Throw.OutOfRange(nameof(startingTextElement));
        if ((uint)lengthInTextElements > (uint)(starts.Length - startingTextElement))
            Throw.OutOfRange(nameof(lengthInTextElements));
        int end = startingTextElement + lengthInTextElements;
        return String[starts[startingTextElement]..(end == starts.Length ? String.Length : starts[end])];
    }
}
