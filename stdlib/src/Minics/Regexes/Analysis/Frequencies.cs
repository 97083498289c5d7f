using System;

namespace Minics.Regexes;

/// <summary>
/// Guesses at how common characters are in prose, logs and code. They only choose what to search for.
/// </summary>
internal static class Frequencies
{
    /// <summary>In parts per thousand, as are the others.</summary>
    private static ReadOnlySpan<byte> OfSmallLetters =>
        [56, 10, 20, 28, 85, 15, 14, 36, 50, 2, 5, 28, 17, 48, 52, 14, 1, 42, 45, 62, 20, 7, 13, 2, 13, 1];

    public static double Of(CharFilter filter)
    {
        bool hasAscii = (filter.Low | filter.High) != 0;
        int total = filter.IsListed ? 0 : 1;
        foreach (char c in filter.Members)
        {
            total += c switch
            {
                >= 'a' and <= 'z' => OfSmallLetters[c - 'a'],
                ' ' => 130,
                >= '0' and <= '9' => 5,
                '\n' or '.' or ',' => 10,
                // A class with nothing else is meant for text in another script.
                >= '\u0080' => hasAscii ? 0 : 30,
                < ' ' => 1,
                _ => 2,
            };
        }
        return Math.Min(total / 1000.0, 1);
    }
}
