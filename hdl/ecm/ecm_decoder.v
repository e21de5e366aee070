// Turns a word of the program into the controls of the datapath, and moves each instruction's tag down the
// pipeline beside its data. Two key bits can be in flight, so the tag names the register to be written.
//
// Registers are numbered X1 0, Z1 1, X2 2, Z2 3, T 4. A source may also be the product register, 5, or R, 6.
// A step is written for a key bit of 1; for a 0 the two points change places.
//
// With FORWARDING, an operand whose plain product will be in the last stage is read from the product register.
//
// Latency: word_i is issued in the next cycle.

`default_nettype none

module ecm_decoder #(
  parameter integer STAGES = 4,
  parameter [0:0] FORWARDING = 1'b1
) (
  input  wire              clk_i,
  input  wire              rst_ni,
  input  wire [33:0]       word_i,
  input  wire              bit_i,
  output wire              last_o,
  // For the first stage.
  output wire [1:0]        test_o,
  output wire [2:0]        a_o,
  output wire [2:0]        b_o,
  output wire [1:0]        left_o,
  output wire              quad_o,
  output wire [1:0]        side_o,
  output wire [2:0]        side_to_o,
  output wire [3:0]        taps_o,
  output wire [1:0]        base_o,
  // Bit s - 1 is set if stage s holds a product.
  output wire [STAGES-1:0] valid_o,
  // For the last stage.
  output wire [2:0]        to_o,
  output wire [6:0]        finish_o
);
  localparam [2:0] T = 3'd4, PRODUCT = 3'd5;
  localparam integer TAG = 11;   // {valid, to, finish}

  wire       last, step, quad, again, multiplies, square, raise, add_y;
  wire [1:0] test, left, side, addend, add_x;
  wire [2:0] a, b, side_to, to;
  wire [3:0] taps;

  assign {last, step, test, a, b, left, quad, side, side_to, taps, again,
          multiplies, to, square, addend, raise, add_x, add_y} = word_i;

  reg  [22:0]           controls_q;
  wire [STAGES*TAG-1:0] tags;   // that of stage 1 lowest
  wire                  swap = step && !bit_i;

  // The instruction that moves into the last stage, and whether it writes its product as it is.
  wire [TAG-1:0] ahead = tags[(STAGES > 1 ? STAGES - 2 : 0)*TAG +: TAG];
  wire           plain = FORWARDING && ahead[10] && ahead[6:0] == 0;

  wire [2:0] a_from = a ^ {1'b0, swap && !a[2], 1'b0};
  wire [2:0] b_from = b ^ {1'b0, swap && !b[2], 1'b0};
  wire [TAG-1:0] tag = {multiplies, to ^ {1'b0, swap && !to[2], 1'b0},
                        square, addend ^ {1'b0, swap && addend[1]}, raise, add_x, add_y};

  always @(posedge clk_i) begin
    if (!rst_ni) controls_q <= 0;
    else controls_q <= {last, test,
                        plain && ahead[9:7] == a_from ? PRODUCT : a_from,
                        plain && ahead[9:7] == b_from ? PRODUCT : b_from,
                        left, quad, side, side_to ^ {1'b0, swap && !side_to[2], 1'b0},
                        taps, again, plain && ahead[9:7] == T};
  end

  genvar s;
  generate
    for (s = 1; s <= STAGES; s = s + 1) begin : stage
      reg [TAG-1:0] tag_q;

      always @(posedge clk_i) begin
        if (!rst_ni) tag_q <= 0;
        else tag_q <= s == 1 ? tag : tags[(s > 1 ? s - 2 : 0)*TAG +: TAG];
      end
      assign tags[(s-1)*TAG +: TAG] = tag_q;
      assign valid_o[s-1] = tags[s*TAG-1];
    end
  endgenerate

  assign {last_o, test_o, a_o, b_o, left_o, quad_o, side_o, side_to_o, taps_o, base_o} = controls_q;
  assign {to_o, finish_o} = tags[(STAGES-1)*TAG +: TAG-1];
endmodule

`default_nettype wire
