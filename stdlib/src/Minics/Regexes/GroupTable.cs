using System;
using System.Collections.Generic;

namespace Minics.Regexes;

/// <summary>The groups of a pattern, in the order of their numbers. Named ones are numbered after the others.</summary>
internal sealed class GroupTable
{
    public readonly List<int> Numbers = new List<int> { 0 };
    public readonly List<string> Names = new List<string> { "0" };
    private readonly List<string> _unnumbered = new List<string>();

    public int IndexOf(string name) =>
        Names.IndexOf(name.Length > 1 && name[0] == '0' && int.TryParse(name, out int number) ? number.ToString() : name);

    public void Declare(string name)
    {
        if (int.TryParse(name, out int number))
            Insert(number, number.ToString());
        else if (!_unnumbered.Contains(name))
            _unnumbered.Add(name);
    }

    public void NumberNames(int first)
    {
        foreach (string name in _unnumbered)
        {
            while (Numbers.Contains(first))
                first++;
            Insert(first, name);
        }
    }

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
