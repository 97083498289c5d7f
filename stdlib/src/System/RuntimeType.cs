using System.Collections.Generic;
using Minics;

namespace System;

internal sealed class RuntimeType : Type
{
    internal nint _handle;
    internal Exception _initializerFailure;
    internal EnumTable _enumTable;
    internal FieldTable _fieldTable;

    public override string Name => IsArray ? GetElementType().Name + RankSuffix : Types.Name(_handle);

    public override string Namespace
    {
        get
        {
            if (IsArray)
                return GetElementType().Namespace;
            if (IsNested)
                return DeclaringType.Namespace;
            string space = Types.Namespace(_handle);
            return space.Length == 0 ? null : space;
        }
    }

    public override string FullName
    {
        get
        {
            if (IsArray)
                return GetElementType().FullName + RankSuffix;
            if (!IsConstructedGenericType)
                return IsGenericParameter ? null : DefinitionName;
            return DefinitionName + "[[" + string.Join("],[", Array.ConvertAll(GetGenericArguments(), QualifiedName)) + "]]";
        }
    }

    public override Type BaseType => IsInterface ? null : Of(Types.Base(_handle));

    public override string AssemblyQualifiedName => QualifiedName(this);

    public override Type GetElementType() => IsArray ? Of(Types.Element(_handle)) : null;

    public override Type[] GetInterfaces()
    {
        var found = new List<Type>();
        for (int i = 0; Types.Interface(_handle, i) != 0; i++)
        {
            Type next = Of(Types.Interface(_handle, i));
            if (next.Namespace != nameof(Minics))
                found.Add(next);
        }
        return found.ToArray();
    }

    private static string QualifiedName(Type type)
    {
        Type element = type;
        while (element.IsArray)
            element = element.GetElementType();
        string assembly = Types.AssemblyName(element.Handle);
        if (assembly == Types.AssemblyName(Intrinsics.HandleOf<object>()))
            return type.FullName + ", System.Private.CoreLib, Version=10.0.0.0, Culture=neutral, PublicKeyToken=7cec85d7bea7798e";
        return type.FullName + ", " + assembly + ", Version=0.0.0.0, Culture=neutral, PublicKeyToken=null";
    }
}
