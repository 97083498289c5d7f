using System;
using System.Runtime.CompilerServices;

namespace Minics;

/// <summary>
/// The conversion of one primitive into a wider one, which arrays make. An enum counts as its underlying type, and a char
/// as a ushort.
/// </summary>
internal readonly struct Widening(Type from, Type to)
{
    private readonly TypeCode _source = Type.GetTypeCode(from);
    private readonly TypeCode _target = Type.GetTypeCode(to);

    public static bool IsPossible(Type from, Type to)
    {
        TypeCode source = Type.GetTypeCode(from);
        TypeCode target = Type.GetTypeCode(to);
        if (source is < TypeCode.Char or > TypeCode.Double || target is < TypeCode.Char or > TypeCode.Double)
            return false;
        if (source >= TypeCode.Single || target >= TypeCode.Single)
            return target >= source;
        int growth = Types.Size(to.Handle) - Types.Size(from.Handle);
        return IsSigned(source) == IsSigned(target) ? growth >= 0 : growth > 0 && IsSigned(target);
    }

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    public void Copy(ref byte value, ref byte result)
    {
        switch (_target)
        {
            case TypeCode.Double:
                Unsafe.As<byte, double>(ref result) = _source switch
                {
                    TypeCode.Single => Unsafe.As<byte, float>(ref value),
                    TypeCode.UInt64 => Unsafe.As<byte, ulong>(ref value),
                    _ => (double)Integer(ref value),
                };
                break;
            case TypeCode.Single:
                Unsafe.As<byte, float>(ref result) =
                    _source == TypeCode.UInt64 ? Unsafe.As<byte, ulong>(ref value) : (float)Integer(ref value);
                break;
            case TypeCode.Int64 or TypeCode.UInt64:
                Unsafe.As<byte, long>(ref result) = Integer(ref value);
                break;
            case TypeCode.Int32 or TypeCode.UInt32:
                Unsafe.As<byte, int>(ref result) = (int)Integer(ref value);
                break;
            case TypeCode.Byte or TypeCode.SByte:
                result = value;
                break;
            default:
                Unsafe.As<byte, short>(ref result) = (short)Integer(ref value);
                break;
        }
    }

    private static bool IsSigned(TypeCode code) =>
        code is TypeCode.SByte or TypeCode.Int16 or TypeCode.Int32 or TypeCode.Int64;

    [MethodImpl(MethodImplOptions.AggressiveInlining)]
    private long Integer(ref byte value) => _source switch
    {
        TypeCode.Int32 => Unsafe.As<byte, int>(ref value),
        TypeCode.Byte => value,
        TypeCode.SByte => (sbyte)value,
        TypeCode.Int16 => Unsafe.As<byte, short>(ref value),
        TypeCode.Char or TypeCode.UInt16 => Unsafe.As<byte, ushort>(ref value),
        TypeCode.UInt32 => Unsafe.As<byte, uint>(ref value),
        _ => Unsafe.As<byte, long>(ref value),
    };
}
