using System.Collections.Generic;

/// The methods that a program's calls share. Each is one line, in which `@` stands for its own name.
sealed class Helpers
{
    readonly Dictionary<string, string> _names = [];

    public Dictionary<string, string> Lines { get; } = [];

    public string Add(string declaration)
    {
        if (_names.TryGetValue(declaration, out string name)) return name;
        name = _names[declaration] = $"H{_names.Count}";
        int at = declaration.IndexOf('@');
        Lines[name] = declaration[..at] + name + declaration[(at + 1)..];
        return name;
    }
}
