// A polynomial modulo the field's. Combinational.

`default_nettype none

module custom_reduce #(
  parameter integer M = 7,
  parameter integer WIDTH = 14
) (
  input  wire [WIDTH-1:0] value_i,
  output wire [M-1:0]     residue_o
);
  // The terms of the field polynomial below z^M, the lowest first.
  localparam integer TERMS = 2;
  localparam [32*TERMS-1:0] EXPONENTS = {
    32'd1,  // z^1
    32'd0   // z^0
  };
  localparam integer HIGHEST = EXPONENTS[32*(TERMS-1) +: 32];
  // Each round replaces z^M by those terms, and so shortens what is above it by M - HIGHEST bits.
  localparam integer ROUNDS = (WIDTH - HIGHEST - 1) / (M - HIGHEST);

  reg [WIDTH-1:0] value, excess;

  always @* begin : fold
    integer i, j;
    value = value_i;
    for (i = 0; i < ROUNDS; i = i + 1) begin
      excess = value >> M;
      value  = {{(WIDTH - M){1'b0}}, value[M-1:0]};
      for (j = 0; j < TERMS; j = j + 1) value = value ^ excess << EXPONENTS[32*j +: 32];
    end
  end

  assign residue_o = value[M-1:0];
endmodule

`default_nettype wire
