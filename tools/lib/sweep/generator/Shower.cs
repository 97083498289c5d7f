using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;

/// The C# that turns a value of a known type into text. The runner's `Show` does the rest by the value's own type.
sealed class Shower(Surface surface, SampleSets sets, Names names, Helpers helpers)
{
    public static bool IsEnumerator(ITypeSymbol type) =>
        type.GetMembers("Current").Any() && (type.GetMembers("MoveNext").Any() || type.Name == "IEnumerator");

    /// With the values of its simple properties.
    public string Fully(ITypeSymbol type, string value)
    {
        string[] parts = [.. Properties(type).Select(property =>
            $"\" {property.Name}=\" + Show.Guarded(() => {Briefly(property.Type, "x." + property.Name)})")];
        if (parts.Length == 0) return Briefly(type, value);
        string guard = type.IsReferenceType ? "(object)x == null ? \"null\" : " : "";
        string body = $"{guard}\"{{\" + {string.Join(" + ", parts)} + \" }} \" + {Briefly(type, "x")}";
        return $"{helpers.Add($"static string @({names.Of(type)} x) => {body};")}({value})";
    }

    public string Briefly(ITypeSymbol type, string value)
    {
        if (type.SpecialType == SpecialType.System_Object) return $"Show.Boxed({value})";
        if (type is not INamedTypeSymbol named) return $"Show.Value({value})";
        switch (Names.InMetadata(named))
        {
            case "System.Span`1" or "System.ReadOnlySpan`1":
                return named.TypeArguments[0].SpecialType == SpecialType.System_Char
                    ? $"Show.Text({value}.ToString())"
                    : $"Show.Items{names.Arguments(named.TypeArguments)}({value})";
            case "System.Memory`1" or "System.ReadOnlyMemory`1":
                return $"Show.Items{names.Arguments(named.TypeArguments)}({value}.Span)";
            case "System.Threading.Tasks.ValueTask":
                return $"Show.Value({value}.AsTask())";
            case "System.Threading.Tasks.ValueTask`1":
                return $"{Awaiting(named.TypeArguments[0])}({value}.AsTask())";
            case "System.Threading.Tasks.Task`1":
                return UnlessUnstarted(type, $"{Awaiting(named.TypeArguments[0])}(x)", value);
            case "System.Threading.Tasks.Task":
                return UnlessUnstarted(type, "Show.Value(x)", value);
            case "System.Collections.Generic.IAsyncEnumerable`1":
                return $"Show.Awaited({value})";
        }
        if (!type.IsRefLikeType) return $"Show.Value({value})";
        if (IsEnumerator(type)) return $"{Draining(type)}({value})";
        var parts = Getters(type).Select(property => Briefly(property.Type, $"{value}.{property.Name}"));
        if (type.GetMembers("ToString").Any(surface.Has)) parts = parts.Append($"Show.Text({value}.ToString())");
        return string.Join(" + \" \" + ", parts.DefaultIfEmpty("\"\""));
    }

    string UnlessUnstarted(ITypeSymbol task, string shown, string value) =>
        helpers.Add(
            $"static string @({names.Of(task)} x) => x?.Status == TaskStatus.Created ? \"unstarted\" : {shown};")
        + $"({value})";

    string Awaiting(ITypeSymbol result) => helpers.Add(
        $"static string @(Task<{names.Of(result)}> x) => Show.Awaited(x, () => {Briefly(result, "x.Result")});");

    string Draining(ITypeSymbol type)
    {
        string current = Briefly(((IPropertySymbol)type.GetMembers("Current")[0]).Type, "x.Current");
        return helpers.Add($"static string @({names.Of(type)} x) {{ string text = \"\"; "
            + $"for (int i = 0; i < Show.MostItems && x.MoveNext(); i++) text += {current} + \";\"; return text; }}");
    }

    IEnumerable<IPropertySymbol> Properties(ITypeSymbol type)
    {
        if (type is not INamedTypeSymbol named || type.IsRefLikeType || type.TypeKind == TypeKind.Interface) return [];
        if (IsEnumerator(type) || type.SpecialType != SpecialType.None) return [];
        if (sets.Matches("ShownWithoutProperties", Names.InMetadata(named))) return [];
        return Getters(type).Where(property => IsSimple(property.Type)
            && !sets.Matches("UnshownProperties", $"{property.ContainingType.Name}.{property.Name}"));
    }

    IEnumerable<IPropertySymbol> Getters(ITypeSymbol type)
    {
        if (type == null) return [];
        return type.GetMembers().OfType<IPropertySymbol>()
            .Where(property => property is { IsStatic: false, IsIndexer: false, GetMethod: not null })
            .Where(property => surface.Has(property.GetMethod))
            .Concat(Getters(type.BaseType))
            .DistinctBy(property => property.Name);
    }

    static bool IsSimple(ITypeSymbol type) => type switch
    {
        IArrayTypeSymbol array => IsSimple(array.ElementType),
        { TypeKind: TypeKind.Enum } or { Name: "TimeSpan" } => true,
        _ => type.SpecialType is >= SpecialType.System_Boolean and <= SpecialType.System_String
            or SpecialType.System_Object,
    };
}
