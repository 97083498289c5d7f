using System.Collections;
using System.Collections.Generic;
using System.Text;
using Minics;

namespace System;

/// <summary>
/// As on .NET, changes stay out of the process's own environment, and Linux has no user's or machine's store.
/// </summary>
public static partial class Environment
{
    /// <summary>A variable that has been deleted is null here. The table is its own lock.</summary>
    private static Dictionary<string, string> s_changedVariables;

    public static string GetEnvironmentVariable(string variable)
    {
        ArgumentNullException.ThrowIfNull(variable);
        variable = BeforeNul(variable);
        Throw.IfNoRoom(8L * variable.Length);
        if (s_changedVariables is not { } changed)
            return Host.Variable(variable);
        lock (changed)
            return changed.TryGetValue(variable, out string value) ? value : Host.Variable(variable);
    }

    public static string GetEnvironmentVariable(string variable, EnvironmentVariableTarget target)
    {
        ArgumentNullException.ThrowIfNull(variable);
        return IsProcess(target) ? GetEnvironmentVariable(variable) : null;
    }

    public static IDictionary GetEnvironmentVariables()
    {
        var all = new Hashtable();
        foreach (string entry in Host.Variables().Split('\0'))
        {
            if (entry.Split('=', 2) is [not "" and var name, var value] && !all.Contains(name))
                all[name] = value;
        }
        Dictionary<string, string> changed = s_changedVariables ?? [];
        lock (changed)
        {
            foreach ((string name, string value) in changed)
            {
                if (value == null)
                    all.Remove(name);
                else
                    all[name] = value;
            }
            return all;
        }
    }

    public static IDictionary GetEnvironmentVariables(EnvironmentVariableTarget target) =>
        IsProcess(target) ? GetEnvironmentVariables() : new Hashtable();

    public static void SetEnvironmentVariable(string variable, string value) =>
        SetEnvironmentVariable(variable, value, EnvironmentVariableTarget.Process);

    public static void SetEnvironmentVariable(string variable, string value, EnvironmentVariableTarget target)
    {
        ArgumentException.ThrowIfNullOrEmpty(variable);
        if (variable[0] == '\0')
            throw new ArgumentException("The first char in the string is the null character.", nameof(variable));
        if (variable.Contains('='))
            throw new ArgumentException("Environment variable name cannot contain equal character.", nameof(variable));
        if (!IsProcess(target))
            return;
        Dictionary<string, string> changed = s_changedVariables ?? Once.Set(ref s_changedVariables, []);
        lock (changed)
            changed[BeforeNul(variable)] = value == null ? null : BeforeNul(value);
    }

    /// <summary>A `%` that closes a name with no value may still open the next.</summary>
    public static string ExpandEnvironmentVariables(string name)
    {
        ArgumentNullException.ThrowIfNull(name);
        var text = new StringBuilder();
        int start = 0;
        while (start < name.Length && name.IndexOf('%', start + 1) is >= 0 and var end)
        {
            string value = name[start] == '%' ? GetEnvironmentVariable(name[(start + 1)..end]) : null;
            text.Append(value ?? name[start..end]);
            start = value == null ? end : end + 1;
        }
        return text.Append(name.AsSpan(start)).ToString();
    }

    private static string BeforeNul(string text) =>
        text.IndexOf('\0') is >= 0 and var end ? text.Substring(0, end) : text;

    private static bool IsProcess(EnvironmentVariableTarget target) => target switch
    {
        EnvironmentVariableTarget.Process => true,
        EnvironmentVariableTarget.User or EnvironmentVariableTarget.Machine => false,
        _ => throw new ArgumentOutOfRangeException(nameof(target), target, "Illegal enum value: " + target + ".")
    };
}
