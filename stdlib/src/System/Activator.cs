using System.Reflection;
using Minics;

namespace System;

public static class Activator
{
    public static T CreateInstance<T>() =>
        Intrinsics.IsValueType<T>() && Constructor<T>.Code == 0
            ? default(T)
            : (T)Create(Intrinsics.HandleOf<T>(), Constructor<T>.Code);

    public static object CreateInstance(Type type)
    {
        ArgumentNullException.ThrowIfNull(type, nameof(type));
        if (type.ContainsGenericParameters)
            throw new ArgumentException(
                "Cannot create an instance of " + type + " because Type.ContainsGenericParameters is true.");
        if (type == typeof(void))
            throw new NotSupportedException("Cannot dynamically create an instance of System.Void.");
        if (type.IsByRefLike)
            throw new NotSupportedException("Cannot create boxed ByRef-like values.");
        if (type.IsAbstract)
            throw new MissingMethodException(
                "Cannot dynamically create an instance of type '" + type + "'. Reason: Cannot create an abstract class.");
        return type.Has(TypeTraits.Nullable) ? null : Create(type.Handle, ((RuntimeType)type).DefaultConstructor);
    }

    private static object Create(nint type, nint constructor)
    {
        if (constructor == 0 && !Type.Of(type).IsValueType)
            throw new MissingMethodException(
                "Cannot dynamically create an instance of type '" + Type.Of(type)
                    + "'. Reason: No parameterless constructor defined.");
        object created = Throw.IfOutOfMemory(Heap.NewObject(type));
        try
        {
            if (constructor != 0)
                Intrinsics.CallOn(constructor, created);
        }
        catch (Exception cause)
        {
            throw new TargetInvocationException(cause);
        }
        return created;
    }

    private static class Constructor<T>
    {
        public static readonly nint Code = Types.DefaultConstructor(Intrinsics.HandleOf<T>());
    }
}
