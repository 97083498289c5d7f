using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>The groups of a pattern, in the order of their numbers. Named ones are numbered after the others.</summary>
internal sealed class GroupTable
{
    public readonly List<int> Numbers = new List<int> { 0 };
    public readonly List<string> Names = new List<string> { "0" };

    private readonly List<string> _unnumbered = new List<string>();

    /// <summary>The index of a group that a pattern or a replacement refers to, by name or by number; or -1.</summary>
    public int IndexOf(string reference) =>
        IsNumber(reference) ? IndexOf(int.Parse(reference)) : Names.IndexOf(reference);

    public int IndexOf(int number) =>
        (uint)number < (uint)Numbers.Count && Numbers[number] == number ? number : Numbers.IndexOf(number);

    /// <summary>
    /// The index of a name that a caller gives, or -1. Where no group has a name, any digits will do.
    /// </summary>
    public int Find(string name)
    {
        int index = Names.IndexOf(name);
        bool isPlain = _unnumbered.Count == 0 && Numbers[^1] == Numbers.Count - 1;
        return index < 0 && isPlain && name is ['0', _, ..] ? Find(name.Substring(1)) : index;
    }

    public void Declare(string name)
    {
        if (IsNumber(name))
            Insert(int.Parse(name), name);
        else if (!_unnumbered.Contains(name))
            _unnumbered.Add(name);
    }

    public void NumberNames(int first)
    {
        foreach (string name in _unnumbered)
        {
            while (IndexOf(first) >= 0)
                first++;
            Insert(first++, name);
        }
    }

    private static bool IsNumber(string name) => name.Length > 0 && char.IsAsciiDigit(name[0]);

    private void Insert(int number, string name)
    {
        int index = Numbers.Count;
        while (Numbers[index - 1] > number)
            index--;
        if (Numbers[index - 1] == number)
            return;
        Numbers.Insert(index, number);
        Names.Insert(index, name);
    }
}
