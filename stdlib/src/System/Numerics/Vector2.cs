using System.Globalization;

namespace System.Numerics;

public struct Vector2 : IEquatable<Vector2>, IFormattable
{
    public float X;
    public float Y;

    public Vector2(float value) : this(value, value) { }

    public Vector2(float x, float y) => (X, Y) = (x, y);

    public static Vector2 Zero => default;
    public static Vector2 One => new(1);
    public static Vector2 UnitX => new(1, 0);
    public static Vector2 UnitY => new(0, 1);

    public static Vector2 operator +(Vector2 left, Vector2 right) => new(left.X + right.X, left.Y + right.Y);

    public static Vector2 operator -(Vector2 left, Vector2 right) => new(left.X - right.X, left.Y - right.Y);

    public static Vector2 operator *(Vector2 left, Vector2 right) => new(left.X * right.X, left.Y * right.Y);

    public static Vector2 operator /(Vector2 left, Vector2 right) => new(left.X / right.X, left.Y / right.Y);

    public static Vector2 operator *(Vector2 left, float right) => left * new Vector2(right);

    public static Vector2 operator *(float left, Vector2 right) => right * left;

    public static Vector2 operator /(Vector2 value1, float value2) => value1 / new Vector2(value2);

    public static Vector2 operator -(Vector2 value) => new(-value.X, -value.Y);

    public static bool operator ==(Vector2 left, Vector2 right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(Vector2 left, Vector2 right) => !(left == right);

    public static Vector2 Add(Vector2 left, Vector2 right) => left + right;

    public static Vector2 Subtract(Vector2 left, Vector2 right) => left - right;

    public static Vector2 Multiply(Vector2 left, Vector2 right) => left * right;

    public static Vector2 Divide(Vector2 left, Vector2 right) => left / right;

    public static Vector2 Multiply(Vector2 left, float right) => left * right;

    public static Vector2 Multiply(float left, Vector2 right) => left * right;

    public static Vector2 Divide(Vector2 left, float divisor) => left / divisor;

    public static Vector2 Negate(Vector2 value) => -value;

    public static Vector2 Abs(Vector2 value) => new(MathF.Abs(value.X), MathF.Abs(value.Y));

    public static Vector2 Min(Vector2 value1, Vector2 value2) =>
        new(MathF.Min(value1.X, value2.X), MathF.Min(value1.Y, value2.Y));

    public static Vector2 Max(Vector2 value1, Vector2 value2) =>
        new(MathF.Max(value1.X, value2.X), MathF.Max(value1.Y, value2.Y));

    public static Vector2 Clamp(Vector2 value1, Vector2 min, Vector2 max) => Min(Max(value1, min), max);

    /// <summary>Sums four lanes in pairs, as the hardware does. A spare lane is zero, so the sum is never -0.</summary>
    public static float Dot(Vector2 value1, Vector2 value2) =>
        value1.X * value2.X + value1.Y * value2.Y + 0f;

    public static float Distance(Vector2 value1, Vector2 value2) => (value1 - value2).Length();

    public static float DistanceSquared(Vector2 value1, Vector2 value2) => (value1 - value2).LengthSquared();

    public static Vector2 Normalize(Vector2 value) => value / value.Length();

    public static Vector2 Lerp(Vector2 value1, Vector2 value2, float amount) =>
        new(float.Lerp(value1.X, value2.X, amount), float.Lerp(value1.Y, value2.Y, amount));

    public static Vector2 Reflect(Vector2 vector, Vector2 normal)
    {
        float factor = -2 * Dot(vector, normal);
        return new(
            MathF.FusedMultiplyAdd(factor, normal.X, vector.X),
            MathF.FusedMultiplyAdd(factor, normal.Y, vector.Y));
    }

    public readonly float Length() => MathF.Sqrt(LengthSquared());

    public readonly float LengthSquared() => Dot(this, this);

    public readonly bool Equals(Vector2 other) => X.Equals(other.X) && Y.Equals(other.Y);

    public override readonly bool Equals(object obj) => obj is Vector2 other && Equals(other);

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => ToString("G", null);

    public readonly string ToString(string format) => ToString(format, null);

    public readonly string ToString(string format, IFormatProvider formatProvider) =>
        "<" + string.Join(
            NumberFormatInfo.GetInstance(formatProvider).NumberGroupSeparator + " ",
            Array.ConvertAll([X, Y], part => part.ToString(format, formatProvider))) + ">";
}
