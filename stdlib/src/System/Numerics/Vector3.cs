using System.Globalization;

namespace System.Numerics;

public struct Vector3 : IEquatable<Vector3>, IFormattable
{
    public float X;
    public float Y;
    public float Z;

    public Vector3(float value) : this(value, value, value) { }

    public Vector3(float x, float y, float z) => (X, Y, Z) = (x, y, z);

    public Vector3(Vector2 value, float z) : this(value.X, value.Y, z) { }

    public static Vector3 Zero => default;
    public static Vector3 One => new(1);
    public static Vector3 UnitX => new(1, 0, 0);
    public static Vector3 UnitY => new(0, 1, 0);
    public static Vector3 UnitZ => new(0, 0, 1);

    public static Vector3 operator +(Vector3 left, Vector3 right) => new(left.X + right.X, left.Y + right.Y, left.Z + right.Z);

    public static Vector3 operator -(Vector3 left, Vector3 right) => new(left.X - right.X, left.Y - right.Y, left.Z - right.Z);

    public static Vector3 operator *(Vector3 left, Vector3 right) => new(left.X * right.X, left.Y * right.Y, left.Z * right.Z);

    public static Vector3 operator /(Vector3 left, Vector3 right) => new(left.X / right.X, left.Y / right.Y, left.Z / right.Z);

    public static Vector3 operator *(Vector3 left, float right) => left * new Vector3(right);

    public static Vector3 operator *(float left, Vector3 right) => right * left;

    public static Vector3 operator /(Vector3 value1, float value2) => value1 / new Vector3(value2);

    public static Vector3 operator -(Vector3 value) => new(-value.X, -value.Y, -value.Z);

    public static bool operator ==(Vector3 left, Vector3 right) => left.X == right.X && left.Y == right.Y && left.Z == right.Z;

    public static bool operator !=(Vector3 left, Vector3 right) => !(left == right);

    public static Vector3 Add(Vector3 left, Vector3 right) => left + right;

    public static Vector3 Subtract(Vector3 left, Vector3 right) => left - right;

    public static Vector3 Multiply(Vector3 left, Vector3 right) => left * right;

    public static Vector3 Divide(Vector3 left, Vector3 right) => left / right;

    public static Vector3 Multiply(Vector3 left, float right) => left * right;

    public static Vector3 Multiply(float left, Vector3 right) => left * right;

    public static Vector3 Divide(Vector3 left, float divisor) => left / divisor;

    public static Vector3 Negate(Vector3 value) => -value;

    public static Vector3 Abs(Vector3 value) => new(MathF.Abs(value.X), MathF.Abs(value.Y), MathF.Abs(value.Z));

    public static Vector3 Min(Vector3 value1, Vector3 value2) =>
        new(MathF.Min(value1.X, value2.X), MathF.Min(value1.Y, value2.Y), MathF.Min(value1.Z, value2.Z));

    public static Vector3 Max(Vector3 value1, Vector3 value2) =>
        new(MathF.Max(value1.X, value2.X), MathF.Max(value1.Y, value2.Y), MathF.Max(value1.Z, value2.Z));

    public static Vector3 Clamp(Vector3 value1, Vector3 min, Vector3 max) => Min(Max(value1, min), max);

    /// <summary>Sums four lanes in pairs, as the hardware does. A spare lane is zero, so the sum is never -0.</summary>
    public static float Dot(Vector3 vector1, Vector3 vector2) =>
        vector1.X * vector2.X + vector1.Y * vector2.Y + (vector1.Z * vector2.Z + 0f);

    public static float Distance(Vector3 value1, Vector3 value2) => (value1 - value2).Length();

    public static float DistanceSquared(Vector3 value1, Vector3 value2) => (value1 - value2).LengthSquared();

    public static Vector3 Normalize(Vector3 value) => value / value.Length();

    public static Vector3 Lerp(Vector3 value1, Vector3 value2, float amount) =>
        new(
            float.Lerp(
                value1.X, value2.X, amount), float.Lerp(value1.Y, value2.Y, amount), float.Lerp(value1.Z, value2.Z, amount));

    public static Vector3 Reflect(Vector3 vector, Vector3 normal)
    {
        float factor = -2 * Dot(vector, normal);
        return new(
            MathF.FusedMultiplyAdd(factor, normal.X, vector.X),
            MathF.FusedMultiplyAdd(factor, normal.Y, vector.Y),
            MathF.FusedMultiplyAdd(factor, normal.Z, vector.Z));
    }

    public static Vector3 Cross(Vector3 vector1, Vector3 vector2) => new(
        vector1.Y * vector2.Z - vector1.Z * vector2.Y,
        vector1.Z * vector2.X - vector1.X * vector2.Z,
        vector1.X * vector2.Y - vector1.Y * vector2.X);

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public readonly bool Equals(Vector3 other) => X.Equals(other.X) && Y.Equals(other.Y) && Z.Equals(other.Z);

    public override readonly bool Equals(object obj) => obj is Vector3 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y, Z);

    public override readonly string ToString() => ToString("G", null);

    public readonly string ToString(string format) => ToString(format, null);

    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        "<" + string.Join(
            NumberFormatInfo.GetInstance(formatProvider).NumberGroupSeparator + " ",
            Array.ConvertAll([X, Y, Z], part => part.ToString(format, formatProvider))) + ">";
}
