namespace System.Drawing;

public struct PointF(float x, float y) : IEquatable<PointF>
{
    public static readonly PointF Empty;

    public float X { readonly get; set; } = x;
    public float Y { readonly get; set; } = y;
    public readonly bool IsEmpty => this == default;

    public static bool operator ==(PointF left, PointF right) => left.X == right.X && left.Y == right.Y;

    public static bool operator !=(PointF left, PointF right) => !(left == right);

    public static PointF operator +(PointF pt, Size sz) => new PointF(pt.X + sz.Width, pt.Y + sz.Height);

    public static PointF operator -(PointF pt, Size sz) => new PointF(pt.X - sz.Width, pt.Y - sz.Height);

    public readonly bool Equals(PointF other) => this == other;

    public override readonly bool Equals(object obj) => obj is PointF other && this == other;

    public override readonly int GetHashCode() => HashCode.Combine(X, Y);

    public override readonly string ToString() => "{X=" + X + ", Y=" + Y + "}";
}
