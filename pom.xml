<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.othello4j</groupId>
  <artifactId>othello-parent</artifactId>
  <version>0.3.0</version>
  <packaging>pom</packaging>

  <name>othello4j</name>
  <description>An embeddable Othello engine in pure Java.</description>
  <url>https://github.com/othello4j/othello4j</url>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <developers>
    <developer>
      <name>The othello4j developers</name>
      <url>https://github.com/othello4j</url>
    </developer>
  </developers>

  <scm child.scm.connection.inherit.append.path="false"
       child.scm.developerConnection.inherit.append.path="false"
       child.scm.url.inherit.append.path="false">
    <connection>scm:git:https://github.com/othello4j/othello4j.git</connection>
    <developerConnection>scm:git:https://github.com/othello4j/othello4j.git</developerConnection>
    <url>https://github.com/othello4j/othello4j</url>
  </scm>

  <modules>
    <module>othello-core</module>
    <module>othello-eval</module>
    <module>othello-search</module>
    <module>othello-examples</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <slf4j.version>2.0.17</slf4j.version>
    <teavm.version>0.15.0</teavm.version>
    <!-- Tests are too short to earn back the optimising JIT's full effort, so it inlines less. -->
    <test.jvm>-XX:+UseSerialGC -XX:FreqInlineSize=60 -XX:InlineSmallCode=600 -XX:MaxInlineLevel=6 -XX:LoopOptsCount=5 -XX:Tier4InvocationThreshold=15000 -XX:Tier4MinInvocationThreshold=2000 -XX:Tier4CompileThreshold=45000 -XX:Tier4BackEdgeThreshold=100000</test.jvm>
    <!-- Vector operations are fast only if inlined in full, so this JIT only starts later. -->
    <test.jvm.vectors>--add-modules=jdk.incubator.vector -XX:+UseSerialGC -XX:Tier4InvocationThreshold=100000 -XX:Tier4MinInvocationThreshold=12000 -XX:Tier4CompileThreshold=300000 -XX:Tier4BackEdgeThreshold=800000</test.jvm.vectors>
    <!-- For tests that mostly load classes or parse text, and never earn back the optimising JIT. -->
    <test.jvm.short>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</test.jvm.short>
    <!-- Off: most annotations are for no processor; "exports" would have users require JSpecify. -->
    <javac.lint>all,-processing,-exports</javac.lint>
    <!-- Off: a pass swaps "mover" and "opponent" on purpose; Console.isTerminal needs JDK 22;
         tables are indexed by colour. -->
    <errorprone.options>-XepExcludedPaths:.*/generated-sources/.* -Xep:ArgumentSelectionDefectChecker:OFF -Xep:SystemConsoleNull:OFF -Xep:EnumOrdinal:OFF</errorprone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.github.othello4j</groupId>
        <artifactId>othello-core</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.othello4j</groupId>
        <artifactId>othello-eval</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.othello4j</groupId>
        <artifactId>othello-search</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-api</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <dependency>
        <groupId>org.slf4j</groupId>
        <artifactId>slf4j-simple</artifactId>
        <version>${slf4j.version}</version>
      </dependency>
      <dependency>
        <!-- For one annotation that only TeaVM reads: see core.internal.Platform. -->
        <groupId>org.teavm</groupId>
        <artifactId>teavm-interop</artifactId>
        <version>${teavm.version}</version>
      </dependency>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.4</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.0</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>${maven.multiModuleProjectDirectory}</directory>
        <includes>
          <include>LICENSE</include>
        </includes>
        <targetPath>META-INF</targetPath>
      </resource>
    </resources>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.1</version>
          <configuration>
            <showWarnings>true</showWarnings>
            <compilerArgs>
              <!-- Otherwise each form of "+" on strings generates classes when it is first run. -->
              <arg>-XDstringConcat=inline</arg>
            </compilerArgs>
          </configuration>
          <executions>
            <execution>
              <id>default-testCompile</id>
              <configuration>
                <useModulePath>false</useModulePath>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.4</version>
          <configuration>
            <useModulePath>false</useModulePath>
            <argLine>${test.jvm}</argLine>
            <failIfNoSpecifiedTests>false</failIfNoSpecifiedTests>
            <systemPropertyVariables>
              <othello.root>${maven.multiModuleProjectDirectory}</othello.root>
            </systemPropertyVariables>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <!-- Holds the library modules to Android 8: see docs/android.md. -->
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.28</version>
          <configuration>
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.12.0</version>
            </signature>
            <annotations>
              <annotation>io.github.othello4j.core.internal.BeyondAndroid</annotation>
            </annotations>
            <ignores>
              <!-- D8 rewrites records, and the vector kernels are never chosen on Android. -->
              <ignore>java.lang.Record</ignore>
              <ignore>jdk.incubator.vector.*</ignore>
            </ignores>
          </configuration>
          <executions>
            <execution>
              <phase>process-classes</phase>
              <goals>
                <goal>check</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.5.1</version>
          <configuration>
            <java>
              <googleJavaFormat>
                <version>1.28.0</version>
              </googleJavaFormat>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- Spotless, javac's lint and Error Prone on all code; NullAway and doclint on main sources. -->
    <profile>
      <id>lint</id>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs combine.children="append">
                <arg>-Xlint:${javac.lint}</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.12.10</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=io.github.othello4j</arg>
                    <arg>-Xdoclint:all/protected</arg>
                    <arg>-Xdoclint/package:-io.github.othello4j.core.internal,-io.github.othello4j.core.internal.*,-io.github.othello4j.core.format.internal,-io.github.othello4j.core.format.internal.*,-io.github.othello4j.eval.internal,-io.github.othello4j.eval.internal.*,-io.github.othello4j.search.internal,-io.github.othello4j.search.internal.*,-io.github.othello4j.benchmarks.kernels.jmh_generated</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>-Xplugin:ErrorProne ${errorprone.options} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- The game that .ci/android and .ci/web check. -->
    <profile>
      <id>portable</id>
      <modules>
        <module>.ci/consumers/portable</module>
      </modules>
    </profile>

    <!-- What Maven Central asks for, deployed to a folder: see docs/releasing.md. -->
    <profile>
      <id>release</id>
      <properties>
        <altDeploymentRepository>staging::file:${maven.multiModuleProjectDirectory}/target/staging</altDeploymentRepository>
      </properties>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
            <version>3.3.1</version>
            <executions>
              <execution>
                <goals>
                  <goal>jar-no-fork</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <version>3.12.0</version>
            <configuration>
              <excludePackageNames>*.internal:*.internal.*</excludePackageNames>
              <additionalOptions>
                <option>--add-modules jdk.incubator.vector</option>
                <option>--add-reads io.github.othello4j.core=jdk.incubator.vector,ALL-UNNAMED</option>
                <option>--add-reads io.github.othello4j.eval=jdk.incubator.vector,ALL-UNNAMED</option>
              </additionalOptions>
              <!-- It ends before the optimising JIT would pay. -->
              <additionalJOptions>
                <option>-J-XX:TieredStopAtLevel=1</option>
                <option>-J-XX:+UseSerialGC</option>
              </additionalJOptions>
              <bottom>Licensed under Apache-2.0.</bottom>
              <locale>en</locale>
              <quiet>true</quiet>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-gpg-plugin</artifactId>
            <version>3.2.8</version>
            <executions>
              <execution>
                <goals>
                  <goal>sign</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- Fails on a change that breaks users of the jars in a folder, which .ci/api builds. -->
    <profile>
      <id>api</id>
      <activation>
        <property>
          <name>api.baseline</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <groupId>com.github.siom79.japicmp</groupId>
            <artifactId>japicmp-maven-plugin</artifactId>
            <version>0.27.0</version>
            <configuration>
              <oldVersion>
                <file>
                  <path>${api.baseline}/${project.artifactId}.jar</path>
                </file>
              </oldVersion>
              <parameter>
                <excludes>
                  <exclude>io.github.othello4j.*.internal</exclude>
                </excludes>
                <onlyModified>true</onlyModified>
                <breakBuildOnBinaryIncompatibleModifications>true</breakBuildOnBinaryIncompatibleModifications>
                <breakBuildOnSourceIncompatibleModifications>true</breakBuildOnSourceIncompatibleModifications>
              </parameter>
            </configuration>
            <executions>
              <execution>
                <phase>verify</phase>
                <goals>
                  <goal>cmp</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
