// The scalar, which gives up a digit at a time from the top.
//
// The last STAGES digits are kept, since as many iterations of a pipelined loop are under way at once. For the NAF,
// k is first recoded in place, a digit a cycle from the bottom.

`default_nettype none

module custom_key #(
  parameter integer M = 8,
  parameter integer WINDOW = 1,    // the bits of a digit
  parameter integer DIGITS = 8,
  parameter integer STAGES = 1,
  parameter [0:0]   NAF = 1'b0
) (
  input  wire                     clk_i,
  input  wire                     rst_ni,
  input  wire                     start_i,
  input  wire [M-1:0]             k_i,
`ifdef BLINDED
  input  wire                     blinded_i,    // the next bit of k + r n, which recode_i shifts in
`endif
`ifdef MASKED
  input  wire [31:0]              seed_i,
  output wire [STAGES-1:0]        written_o,    // the digits as each step writes by them
`endif
  input  wire                     advance_i,
  input  wire                     recode_i,
  output wire [STAGES*WINDOW-1:0] digits_o,     // the newest is lowest
  output wire                     negative_o,   // the newest digit's sign
  output wire                     more_o
);
  localparam integer BITS = DIGITS * WINDOW;
  localparam integer POSITION_BITS = $clog2(DIGITS + 1);

  reg [BITS-1:0]          k_q;
  reg [STAGES*WINDOW-1:0] digits_q;
  reg [POSITION_BITS-1:0] position_q;   // the digits that are left

`ifdef MASKED
  // The ladder's two points lie in each other's registers while the mask is 1. A step reads them under one mask, and
  // writes them under the next. So neither of the digits that reach an address says anything about the key's bit.
  // After Itoh, Izu and Takenaka, "A Practical Countermeasure against Address-Bit Differential Power Analysis".
  reg [31:0]       masks_q;     // those of the steps to come, the present one lowest
  reg              settled_q;   // the last step has had its own, under which the points stay
  reg [STAGES-1:0] written_q;

  // The feedback is x^32 + x^22 + x^2 + x + 1. From a seed of 0, every mask is 0.
  wire            feedback = masks_q[0] ^ masks_q[10] ^ masks_q[30] ^ masks_q[31];
  wire [STAGES:0] writes   = {written_q, k_q[BITS-1] ^ masks_q[1]};
  wire            unused_oldest = writes[STAGES];

  assign written_o = written_q;

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      masks_q   <= rst_ni ? seed_i : 32'd0;
      settled_q <= 1'b0;
      written_q <= 0;
    end else if (advance_i) begin
      if (!settled_q) masks_q <= {feedback, masks_q[31:1]};
      settled_q <= settled_q || position_q == 1;
      written_q <= writes[STAGES-1:0];
    end
  end

`endif
`ifdef BLINDED
  // The register starts empty, and never holds the plain scalar.
  wire                         unused_k = |k_i;
  wire [BITS+M-1:0]            padded  = 0;
`else
  wire [BITS+M-1:0]            padded  = {{BITS{1'b0}}, k_i};
`endif
`ifdef MASKED
  wire [(STAGES+1)*WINDOW-1:0] history = {digits_q, k_q[BITS-1] ^ masks_q[0]};
`else
  wire [(STAGES+1)*WINDOW-1:0] history = {digits_q, k_q[BITS-1 -: WINDOW]};
`endif
  wire                         unused_tops = |{padded, history};
  wire                         nonzero;

  assign digits_o = digits_q;
  assign more_o   = position_q != 0;

  generate
    if (NAF) begin : naf
      reg [BITS-1:0] signs_q;
      reg            negative_q, carry_q;

      // An odd number takes the one of +1 and -1 that makes the next digit 0. A -1 carries into the rest.
      assign nonzero    = k_q[0] ^ carry_q;
      assign negative_o = negative_q;

      always @(posedge clk_i) begin
        if (!rst_ni || start_i) begin
          signs_q    <= 0;
          negative_q <= 1'b0;
          carry_q    <= 1'b0;
        end else if (recode_i) begin
          signs_q <= {nonzero && k_q[1], signs_q[BITS-1:1]};
          carry_q <= nonzero ? k_q[1] : carry_q;
        end else if (advance_i) begin
          signs_q    <= signs_q << 1;
          negative_q <= signs_q[BITS-1];
        end
      end
    end else begin : unsigned_digits
      assign nonzero    = 1'b0;
`ifdef MASKED
      // A ladder's digits have no sign. Its place takes the mask, for the routines before and after the loop.
      assign negative_o = masks_q[0];
`else
      assign negative_o = 1'b0;
`endif
    end
  endgenerate

  always @(posedge clk_i) begin
    if (!rst_ni || start_i) begin
      k_q        <= rst_ni ? padded[BITS-1:0] : {BITS{1'b0}};
      digits_q   <= 0;
      position_q <= rst_ni ? DIGITS[POSITION_BITS-1:0] : {POSITION_BITS{1'b0}};
    end else if (NAF && recode_i) begin
      k_q <= {nonzero, k_q[BITS-1:1]};
`ifdef BLINDED
    end else if (recode_i) begin
      k_q <= {blinded_i, k_q[BITS-1:1]};
`endif
    end else if (advance_i) begin
      k_q        <= k_q << WINDOW;
      digits_q   <= history[STAGES*WINDOW-1:0];
      position_q <= position_q - 1'b1;
    end
  end
endmodule

`default_nettype wire
