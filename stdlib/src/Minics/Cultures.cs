using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>Natives for the facts of cultures. `tools/lib/Cultures.cs` gathers the facts, and names them.</summary>
internal static class Cultures
{
    private const int RecentCount = 64;

    /// <summary>Each is a fact, the name of a culture and the answer. Programs often make a culture for each use.</summary>
    private static string[][] s_recent;

    /// <summary>The name of the user's culture, which comes from the environment.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string HostName();

    /// <summary>Whether every culture has the invariant one's facts, and text is compared by its units.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool IsInvariantMode();

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern bool AllowsOnlyPredefined();

    /// <summary>A name as .NET spells it, with its sort order, or null if it is malformed.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Normalize(string name);

    /// <summary>The names of the cultures of which a fact holds, parted by bars, or null if there are none.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string NamesWith(string fact, string value);

    /// <summary>Null if the tables do not tell, as for the next.</summary>
    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string Find(string name, string fact);

    [MethodImpl(MethodImplOptions.InternalCall)]
    public static extern string DisplayName(string name, string reader);

    public static string Fact(string name, string fact)
    {
        string[][] recent = s_recent ??= new string[RecentCount][];
        int slot = (7 * fact._length + fact._firstChar + 3 * name._firstChar) % RecentCount;
        string[] known = recent[slot];
        if (known != null && (object)known[0] == fact && known[1] == name)
            return known[2];
        string answer = Find(name, fact) ?? throw Unknown(name, fact);
        recent[slot] = [fact, name, answer];
        return answer;
    }

    public static string[] List(string name, string fact) => Items(Fact(name, fact));

    public static int Number(string name, string fact) => ReadNumber(Fact(name, fact));

    public static bool Flag(string name, string fact) => Fact(name, fact)[0] == '1';

    /// <summary>Reads plain digits, whatever the current culture is.</summary>
    public static int ReadNumber(string digits)
    {
        int number = 0;
        foreach (char digit in digits)
            number = 10 * number + digit - '0';
        return number;
    }

    /// <summary>Splits a list in fewer methods than string.Split takes, since each is compiled at start-up.</summary>
    public static string[] Items(string list, char separator = '|')
    {
        int count = 1;
        foreach (char c in list)
            count += c == separator ? 1 : 0;
        var items = new string[count];
        for (int i = 0, start = 0; i < count; i++)
        {
            int end = start;
            while (end < list._length && list[end] != separator)
                end++;
            items[i] = string.FromChars(ref Unsafe.Add(ref list._firstChar, start), end - start);
            start = end + 1;
        }
        return items;
    }

    private static Exception Unknown(string name, string fact) =>
        Errors.Unsupported("the setting '" + fact + "' of the culture '" + name + "'");

    public static Exception ReadOnly() => new InvalidOperationException("Instance is read-only.");

    public static Exception OutOfRange(string parameter, object value, object least, object most) =>
        new ArgumentOutOfRangeException(
            parameter, value, "Valid values are between " + least + " and " + most + ", inclusive.");

    public static Exception NullElement(string parameter) =>
        new ArgumentNullException(parameter, "Found a null value within an array.");
}
