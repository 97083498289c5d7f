using System.Collections.Generic;
using System.Linq;
using Microsoft.CodeAnalysis;
using Microsoft.CodeAnalysis.CSharp;

/// A type for each of some type parameters.
sealed class TypeArguments(CSharpCompilation compilation)
{
    readonly Dictionary<ITypeParameterSymbol, ITypeSymbol> _types = new(SymbolEqualityComparer.Default);

    public ITypeSymbol this[ITypeParameterSymbol parameter] => _types.GetValueOrDefault(parameter, parameter);

    public static IEnumerable<ITypeParameterSymbol> ParametersOf(INamedTypeSymbol type) =>
        type == null ? [] : ParametersOf(type.ContainingType).Concat(type.OriginalDefinition.TypeParameters);

    /// Gives each parameter that has no type the first candidate that meets its constraints, looking from `start`.
    /// With `alternates`, neighbours look from neighbouring starts, so that keys and values differ.
    public bool Choose(
        IEnumerable<ITypeParameterSymbol> parameters, ITypeSymbol[] candidates, int start, bool alternates)
    {
        foreach (ITypeParameterSymbol parameter in parameters.Where(parameter => !_types.ContainsKey(parameter)))
        {
            var inTurn = candidates.Skip(start).Concat(candidates.Take(start));
            if (!inTurn.Any(candidate => Accept(parameter, candidate))) return false;
            if (alternates) start ^= 1;
        }
        return true;
    }

    /// Binds the parameters in `pattern` so that it is `type`.
    public bool Unify(ITypeSymbol pattern, ITypeSymbol type) => (pattern, type) switch
    {
        (ITypeParameterSymbol parameter, _) => _types.TryAdd(parameter, type) || Same(_types[parameter], type),
        (IArrayTypeSymbol left, IArrayTypeSymbol right) =>
            left.Rank == right.Rank && Unify(left.ElementType, right.ElementType),
        (INamedTypeSymbol left, INamedTypeSymbol right) =>
            Same(left.OriginalDefinition, right.OriginalDefinition)
            && left.TypeArguments.Zip(right.TypeArguments).All(pair => Unify(pair.First, pair.Second))
            && (left.ContainingType == null || Unify(left.ContainingType, right.ContainingType)),
        _ => false,
    };

    public ITypeSymbol Apply(ITypeSymbol type)
    {
        switch (type)
        {
            case ITypeParameterSymbol parameter:
                return this[parameter];
            case IArrayTypeSymbol array:
                return compilation.CreateArrayTypeSymbol(Apply(array.ElementType), array.Rank);
            case INamedTypeSymbol { IsGenericType: true } named:
                INamedTypeSymbol definition = named.ContainingType == null
                    ? named.OriginalDefinition
                    : Apply(named.ContainingType).GetTypeMembers(named.Name, named.Arity)[0];
                return named.Arity == 0 ? definition : definition.Construct([.. named.TypeArguments.Select(Apply)]);
            default:
                return type;
        }
    }

    public IMethodSymbol Apply(IMethodSymbol method)
    {
        var members = Apply(method.ContainingType).GetMembers(method.Name);
        var found = (IMethodSymbol)members.First(member => Same(member.OriginalDefinition, method.OriginalDefinition));
        var arguments = method.OriginalDefinition.TypeParameters.Select(parameter => this[parameter]);
        return found.IsGenericMethod ? found.Construct([.. arguments]) : found;
    }

    public static bool Same(ISymbol left, ISymbol right) => SymbolEqualityComparer.Default.Equals(left, right);

    bool Accept(ITypeParameterSymbol parameter, ITypeSymbol type)
    {
        _types[parameter] = type;
        if (parameter.HasReferenceTypeConstraint && !type.IsReferenceType) return false;
        if (parameter.HasValueTypeConstraint && !type.IsValueType) return false;
        bool canMake = type is INamedTypeSymbol named
            && named.InstanceConstructors.Any(made => made.Parameters.IsEmpty);
        if (parameter.HasConstructorConstraint && !canMake) return false;
        return parameter.ConstraintTypes.All(bound => Meets(type, bound));
    }

    // A bound may name later parameters, as that of `IAdditionOperators<TSelf, TOther, TResult>` does.
    bool Meets(ITypeSymbol type, ITypeSymbol bound)
    {
        Conversion conversion = compilation.ClassifyConversion(type, Apply(bound));
        if (conversion.IsIdentity || conversion.IsImplicit && (conversion.IsReference || conversion.IsBoxing))
            return true;
        var like = type.AllInterfaces.FirstOrDefault(own => Same(own.OriginalDefinition, bound.OriginalDefinition));
        return like != null && Unify(bound, like);
    }
}
