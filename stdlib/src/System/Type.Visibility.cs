using Minics;

namespace System;

public abstract partial class Type
{
    public bool IsPublic => Visibility == TypeVisibility.Public;

    public bool IsNotPublic => Visibility == TypeVisibility.NotPublic;

    public bool IsNestedPublic => Visibility == TypeVisibility.NestedPublic;

    public bool IsNestedPrivate => Visibility == TypeVisibility.NestedPrivate;

    public bool IsNestedFamily => Visibility == TypeVisibility.NestedFamily;

    public bool IsNestedAssembly => Visibility == TypeVisibility.NestedAssembly;

    public bool IsNestedFamANDAssem => Visibility == TypeVisibility.NestedFamilyAndAssembly;

    public bool IsNestedFamORAssem => Visibility == TypeVisibility.NestedFamilyOrAssembly;

    public bool IsVisible =>
        IsArray
            ? GetElementType().IsVisible
            : (IsPublic || (IsNestedPublic && DeclaringType.IsVisible))
                && Array.TrueForAll(GenericTypeArguments, argument => argument.IsVisible);

    private TypeVisibility Visibility => IsArray || IsGenericParameter ? TypeVisibility.Public : Types.Visibility(Handle);
}
