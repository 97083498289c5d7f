using System.Collections.Generic;
using System.Linq;
using System.Text.RegularExpressions;
using Microsoft.CodeAnalysis;

/// How programs and reports spell types and members.
sealed class Names(Compilation compilation, string[] namespaces)
{
    public static readonly SymbolDisplayFormat Full = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypesAndNamespaces,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.ExpandValueTuple);

    static readonly SymbolDisplayFormat Short = new(
        typeQualificationStyle: SymbolDisplayTypeQualificationStyle.NameAndContainingTypes,
        genericsOptions: SymbolDisplayGenericsOptions.IncludeTypeParameters,
        miscellaneousOptions: SymbolDisplayMiscellaneousOptions.UseSpecialTypes
            | SymbolDisplayMiscellaneousOptions.ExpandValueTuple);

    readonly Dictionary<string, bool> _isUnique = [];

    public static string InMetadata(INamedTypeSymbol type) => type.ContainingType is { } outer
        ? $"{InMetadata(outer)}+{type.MetadataName}"
        : $"{type.ContainingNamespace.ToDisplayString()}.{type.MetadataName}";

    /// As in `System.String.Substring(int, int)`.
    public static string OfMember(IMethodSymbol method) =>
        $"{method.ContainingType.OriginalDefinition.ToDisplayString(Full)}.{Signature(method)}";

    /// As in `System.String.Substring:length`, which the patterns of the samples match.
    public static string Place(INamedTypeSymbol type, IMethodSymbol method, string operand) =>
        $"{Regex.Replace(InMetadata(type), @"`\d+", "")}.{method.Name}:{operand}";

    public static string Brief(ITypeSymbol type) => type.ToDisplayString(Short);

    public static string Signature(IMethodSymbol method)
    {
        method = method.OriginalDefinition;
        var parameters = method.Parameters.Select(parameter => Modifier(parameter) + Brief(parameter.Type));
        string arguments = method.IsGenericMethod ? $"<{string.Join(", ", method.TypeParameters)}>" : "";
        string target = method.MethodKind == MethodKind.Conversion ? $" to {Brief(method.ReturnType)}" : "";
        return $"{method.Name}{arguments}({string.Join(", ", parameters)}){target}";
    }

    public static string Modifier(IParameterSymbol parameter) => parameter.RefKind switch
    {
        RefKind.None => "",
        RefKind.Ref => "ref ",
        RefKind.Out => "out ",
        _ => "in ",
    };

    /// A type in a program, with its namespace only where the samples' `using` directives do not settle it.
    public string Of(ITypeSymbol type)
    {
        switch (type)
        {
            case IArrayTypeSymbol array:
                return $"{Of(array.ElementType)}[{new string(',', array.Rank - 1)}]";
            case INamedTypeSymbol named when named.IsGenericType || named.SpecialType == SpecialType.None:
                string name = named.Name + Arguments(named.TypeArguments);
                if (named.ContainingType != null) return $"{Of(named.ContainingType)}.{name}";
                return IsUnique(named) ? name : $"{named.ContainingNamespace.ToDisplayString()}.{name}";
            default:
                return Brief(type);
        }
    }

    public string Arguments(IEnumerable<ITypeSymbol> types) =>
        types.Any() ? $"<{string.Join(", ", types.Select(Of))}>" : "";

    bool IsUnique(INamedTypeSymbol type)
    {
        string key = InMetadata(type);
        if (_isUnique.TryGetValue(key, out bool isUnique)) return isUnique;
        var homes = namespaces.Where(home => compilation.GetTypeByMetadataName($"{home}.{type.MetadataName}") != null);
        return _isUnique[key] = homes.SequenceEqual([type.ContainingNamespace.ToDisplayString()]);
    }
}
